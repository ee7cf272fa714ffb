import type { OpenCampaign } from '../campaign/open-campaign.js';
import { historyOf } from '../campaign/totals.js';
import { addTo } from '../tables/collections.js';

/** Each player's territories at the end of each turn, oldest first, by their name. */
export type PastTurns = ReadonlyMap<string, readonly number[]>;

export function pastTurnsOf(campaign: OpenCampaign): PastTurns {
  const past = new Map<string, number[]>();
  const history = historyOf(campaign);
  if (!history) return past;
  const rows = [...history.rows].sort((a, b) => (history.peek(a, 'turn') ?? 0) - (history.peek(b, 'turn') ?? 0));
  for (const row of rows) {
    const player = history.peek(row, 'player');
    if (player) addTo(past, player.name, history.peek(row, 'territories') ?? 0);
  }
  return past;
}
