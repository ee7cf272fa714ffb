import { battleTitle, hasRuling } from '../campaign/battles.js';
import { NO_GAME, victorIn } from '../campaign/headline.js';
import type { OpenCampaign } from '../campaign/open-campaign.js';
import type { Battle } from '../campaign/tables.js';
import { closeBattle } from './close-battle.js';

/** Works on any open row, however stale or mistyped, so that a campaign can never be stuck. */
export function cancelBattle(campaign: OpenCampaign, battle: Battle): void {
  const { battles, referee } = campaign;
  if (hasRuling(battles, battle)) {
    referee.because(
      'The Result shows that this battle was settled before, so the row is closed and nothing moves.',
      () => {
        battle.status = victorIn(battle.result) ? 'Resolved' : 'Cancelled';
      },
    );
    return;
  }
  closeBattle(campaign, battle, 'Cancelled', () => {
    referee.note(`${NO_GAME}: ${battleTitle(battles, battle)} is cancelled.`);
    campaign.ruleset.cancel?.(campaign, battle);
    return undefined;
  });
}
