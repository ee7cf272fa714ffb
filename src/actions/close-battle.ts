import { headline, playerInRow, recordNoGame, recordVerdict, remarkIn } from '../campaign/battle-records.js';
import { battleName, hasVerdict, openBattles, resultText } from '../campaign/battles.js';
import type { OpenCampaign } from '../campaign/open-campaign.js';
import { ROLES, type Verdict } from '../campaign/roles.js';
import type { Battle } from '../campaign/tables.js';
import { attempt, type Problem, problemsOf } from '../tables/problem.js';

/** Reopening a row by hand takes nothing back, so resolving it again would apply it twice. */
export function settledBefore({ battles }: OpenCampaign, battle: Battle): Problem[] {
  const fix =
    'To correct it, set Status back and use Undo Last Action. If this is a new battle, clear its Result and Verdict.';
  return hasVerdict(battles, battle)
    ? [battles.problem(battle, 'status', `This row is open, but it was settled before. ${fix}`)]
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

/** Marks the row, then does `work`, whose story becomes the Result. `work` gives no verdict if no game took place. */
export function closeBattle(
  campaign: OpenCampaign,
  battle: Battle,
  status: 'Resolved' | 'Cancelled',
  work: () => Verdict | undefined,
): void {
  const { battles, referee } = campaign;
  const why = `The battle is ${status.toLowerCase()}.`;
  battles.refuseSlip('verdict');
  const sides = attempt(() => campaign.ruleset.sides(campaign, battle));
  const players = ROLES.map((role) => sides?.[role] ?? playerInRow(battles, battle, role));

  watchingOtherBattles(campaign, () => {
    referee.quietly(why, () => {
      battle.status = status;
      for (const key of battles.phoneKeys()) battles.clear(battle, key);
      // A club that keeps no Turn column is not given one for this.
      if (battles.placement.layout.places.has('turn') && battles.peek(battle, 'turn') === null)
        battle.turn = campaign.turn;
    });
    let verdict: Verdict | undefined;
    const story = referee.told(() => {
      verdict = work();
    });
    referee.quietly(why, () => {
      if (verdict) recordVerdict(battles, battle, verdict);
      else recordNoGame(battle, players);
      const remark = remarkIn(battles, battle);
      battle.briefing = null;
      battle.result = resultText([headline(battles, battle), ...story, remark].filter(Boolean));
    });
  });
}
