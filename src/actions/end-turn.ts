import { battleTitle, openBattles } from '../campaign/battles.js';
import type { OpenCampaign } from '../campaign/open-campaign.js';
import { waitingOrders } from '../campaign/orders.js';
import type { Battle } from '../campaign/tables.js';
import { Refusal } from '../tables/problem.js';
import { obstacles } from './close-battle.js';
import { recordHistory } from './record-history.js';

function fullName({ battles }: OpenCampaign, battle: Battle): string {
  const title = battleTitle(battles, battle);
  return battles.label(battle) ? `${battles.label(battle)} (${title})` : title;
}

/** Who owes an open battle's game, or why it cannot be played. */
export function gameOwed(campaign: OpenCampaign, battle: Battle, game = fullName(campaign, battle)): string {
  const [obstacle] = obstacles(campaign, battle);
  if (obstacle) return `${game} cannot be fought as entered. ${obstacle.message}`;
  const sides = campaign.ruleset.sides(campaign, battle);
  if (campaign.friendly(sides.attacker, sides.defender))
    return `${game} needs no game now, and only waits to be resolved.`;
  return `${sides.attacker.name} and ${sides.defender.name} owe ${game}.`;
}

export function endTurn(campaign: OpenCampaign): void {
  const { battles, orders, referee, turn } = campaign;
  const unfinished = [
    ...openBattles(battles).map((battle) =>
      battles.problem(
        battle,
        'name',
        `${gameOwed(campaign, battle)} The turn can end once it is resolved or cancelled.`,
      ),
    ),
    ...waitingOrders(orders, turn).map((order) =>
      orders.problem(order, 'name', 'This order is still waiting. Use Run Orders, give it a later Turn, or clear it.'),
    ),
  ];
  if (unfinished.length) throw new Refusal(unfinished);

  campaign.ruleset.endTurn?.(campaign);
  recordHistory(campaign);
  referee.because(`Turn ${turn} ends, and turn ${turn + 1} begins.`, () => {
    campaign.settings.turn = turn + 1;
  });
}
