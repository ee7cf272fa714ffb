import { battleName, hasRuling, openBattles, resultText } from '../campaign/battles.js';
import type { OpenCampaign } from '../campaign/open-campaign.js';
import type { Battle } from '../campaign/tables.js';
import { type Problem, problemsOf } from '../tables/problem.js';

/** Reopening a row by hand takes nothing back, so resolving it again would apply it twice. */
export function settledBefore({ battles }: OpenCampaign, battle: Battle): Problem[] {
  const fix = 'To correct it, set Status back and use Undo Last Action. If this is a new battle, clear Result.';
  return hasRuling(battles, battle)
    ? [battles.problem(battle, 'result', `This row is open, but its Result shows that it was settled before. ${fix}`)]
    : [];
}

/** Why an open battle cannot be fought as things stand. */
export function obstacles(campaign: OpenCampaign, battle: Battle): Problem[] {
  return [...settledBefore(campaign, battle), ...problemsOf(() => campaign.ruleset.sides(campaign, battle))];
}

/** Runs `work`, and says at once if it has made an open battle impossible. */
export function watchingOtherBattles(campaign: OpenCampaign, work: () => void): void {
  const { battles, referee } = campaign;
  const impossible = new Set(openBattles(battles).filter((battle) => obstacles(campaign, battle).length));
  work();
  campaign.ruleset.refresh?.(campaign);
  for (const battle of openBattles(battles).filter((other) => !impossible.has(other))) {
    const [obstacle] = obstacles(campaign, battle);
    if (obstacle)
      referee.note(`${battleName(battles, battle)} can no longer be fought as entered. ${obstacle.message}`);
  }
}

/** Marks the row, then does `work`, whose story becomes the Result. `work` may give a headline to go before it. */
export function closeBattle(
  campaign: OpenCampaign,
  battle: Battle,
  status: 'Resolved' | 'Cancelled',
  work: () => string | undefined,
): void {
  const { battles, referee } = campaign;
  const why = `The battle is ${status.toLowerCase()}.`;
  watchingOtherBattles(campaign, () => {
    referee.quietly(why, () => {
      battle.status = status;
      for (const key of battles.phoneKeys()) battles.clear(battle, key);
      // A club that keeps no Turn column is not given one for this.
      if (battles.placement.layout.places.has('turn') && battles.peek(battle, 'turn') === null)
        battle.turn = campaign.turn;
    });
    let opening: string | undefined;
    const story = referee.told(() => {
      opening = work();
    });
    referee.quietly(why, () => {
      battle.result = resultText(opening ? [opening, ...story] : story);
    });
  });
}
