import { victorOf } from '../campaign/battle-records.js';
import { battleTitle, hasVerdict } from '../campaign/battles.js';
import type { OpenCampaign } from '../campaign/open-campaign.js';
import type { Battle } from '../campaign/tables.js';
import { closeBattle } from './close-battle.js';

/** Works on any open row, however stale or mistyped, so that a campaign can never be stuck. */
export function cancelBattle(campaign: OpenCampaign, battle: Battle): void {
  const { battles, referee } = campaign;
  if (hasVerdict(battles, battle)) {
    referee.because(
      'The Verdict shows that this battle was settled before, so the row is closed and nothing moves.',
      () => {
        battle.status = victorOf(battles, battle) ? 'Resolved' : 'Cancelled';
      },
    );
    return;
  }
  closeBattle(campaign, battle, 'Cancelled', () => {
    referee.note(`No game is played: ${battleTitle(battles, battle)} is cancelled.`);
    campaign.ruleset.cancel?.(campaign, battle);
    return undefined;
  });
}
