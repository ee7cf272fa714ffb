import { finishBattle } from '../../campaign/battle-records.js';
import { battleName, openBattles } from '../../campaign/battles.js';
import type { OpenCampaign } from '../../campaign/open-campaign.js';
import { obstacles } from '../../campaign/procedure/games.js';
import { playersOf } from '../../campaign/procedure/sides.js';
import type { Battle, Verdict } from '../../campaign/schema/tables.js';
import { HouseRules } from '../../house-rules/events.js';

/** Runs `work`, and says at once if it has made an open battle impossible. */
export function watchingOtherBattles(campaign: OpenCampaign, work: () => void): void {
  const { battles, referee } = campaign;
  const impossible = new Set(openBattles(battles).filter((battle) => obstacles(campaign, battle).length));
  work();
  const asides = referee.told(() => {
    campaign.ruleset.refresh?.(campaign);
    for (const battle of openBattles(battles).filter((other) => !impossible.has(other))) {
      const [obstacle] = obstacles(campaign, battle);
      if (obstacle)
        referee.note(`${battleName(battles, battle)} can no longer be fought as entered. ${obstacle.message}`);
    }
  });
  referee.asides.push(...asides);
}

/** `work` gives no verdict if no game took place. */
export function closeBattle(
  campaign: OpenCampaign,
  battle: Battle,
  status: 'Resolved' | 'Cancelled',
  work: () => Verdict | undefined,
): void {
  campaign.battles.refuseSlip('verdict');
  const players = playersOf(campaign, battle);
  const house = new HouseRules(campaign);
  const withHouseRules = (): Verdict | undefined => {
    const verdict = work();
    if (verdict) house.afterGame(battle, players, verdict);
    house.landIsTaken();
    return verdict;
  };
  watchingOtherBattles(campaign, () => finishBattle(campaign, battle, status, players, withHouseRules));
}
