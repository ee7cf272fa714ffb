import { battleName, isPostponed } from '../../campaign/battles.js';
import type { Results } from '../../campaign/orders.js';
import { mapAll } from '../../tables/problem.js';
import { withAllianceHint } from '../common/one-sided-alliance.js';
import { leave, noteIfUnderMinAll, points, settle } from './points.js';
import type { Campaign, Location, Order, Player } from './tables.js';

/** The owner of a location cannot change the odds of a game that has been put off. Other players may still attack it. */
function objectionWhilePostponed({ battles }: Campaign, player: Player, location: Location): string | undefined {
  if (location.owner !== player) return undefined;
  const [battle] = battles.where('territory', location, (other) => isPostponed(battles, other));
  return (
    battle &&
    `${battleName(battles, battle)} is postponed, so ${player.name} can move no points into or out of ${location.name}.`
  );
}

/** Why a player may not move points to a location, if there is a reason. */
export function objectionToMove(campaign: Campaign, player: Player, from: Location, to: Location): string | undefined {
  if (!campaign.adjacent(from, to)) return `${to.name} is not next to ${from.name}.`;
  const ally = to.owner !== player && campaign.friendly(player, to.owner) && to.owner;
  if (ally)
    return withAllianceHint(
      `${to.name} belongs to ${ally.name}, an ally, and points cannot move to an ally.`,
      player,
      ally,
    );
  return objectionWhilePostponed(campaign, player, from) ?? objectionWhilePostponed(campaign, player, to);
}

function movePoints(campaign: Campaign, order: Order): void {
  const { orders, referee } = campaign;
  const { from, to, points: amount } = order;
  const player =
    from.owner ??
    orders.refuse(order, 'from', `No one owns ${from.name}, so it has no points to move. Pick another location.`);
  const pinned = objectionWhilePostponed(campaign, player, from);
  if (pinned) orders.refuse(order, 'from', `${pinned} Clear this order, or give it a later Turn.`);
  const objection = objectionToMove(campaign, player, from, to);
  if (objection) orders.refuse(order, 'to', `${objection} Pick another location.`);
  if (amount > from.points)
    orders.refuse(order, 'points', `${from.name} has only ${points(from.points)} by this order. Move fewer.`);
  if (!to.owner && amount < to.minAll)
    orders.refuse(order, 'points', `It takes ${points(to.minAll)}, its MinAll, to settle ${to.name}. Move more.`);

  const march = `${player.name} moves ${points(amount)} from ${from.name}`;
  const defender = to.owner;
  if (!defender) {
    leave(campaign, from, amount, `${march} to unclaimed land.`);
    settle(campaign, player, to, amount);
  } else {
    referee.because(
      defender === player ? `${march} to reinforce ${to.name}.` : `${march} to attack ${defender.name} at ${to.name}.`,
      () => {
        from.points -= amount;
        if (defender === player) to.points += amount;
        else
          campaign.battles.add({
            turn: campaign.turn,
            from,
            territory: to,
            attacker: player,
            defender,
            pointsMoved: amount,
            marched: true,
            status: 'Open',
          });
      },
    );
  }
  referee.moved('move', { player }, from, to);
  noteIfUnderMinAll(campaign, from);
}

/** Each order is carried out in row order, so a later one can use the points that an earlier one brought. */
export function runOrders(campaign: Campaign, orders: readonly Order[]): Results<Order> {
  const results = mapAll(orders, (order): [Order, string[]] => [
    order,
    campaign.referee.told(() => movePoints(campaign, order)),
  ]);
  return new Map(results);
}
