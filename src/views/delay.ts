import { isPostponed, turnsLate } from '../campaign/battles.js';
import type { OpenCampaign } from '../campaign/open-campaign.js';
import type { Battle } from '../campaign/tables.js';
import { count } from '../tables/words.js';

/** How many turns late an open battle is: 0 if it was postponed in its own turn, and nothing if it is on time. */
export function delayOf({ battles, turn }: OpenCampaign, battle: Battle): number | undefined {
  return turnsLate(battles, battle, turn) || (isPostponed(battles, battle) ? 0 : undefined);
}

export function delayText(turns: number): string {
  return turns ? `${count(turns, 'turn')} late` : 'postponed';
}
