import { landOf } from '../../campaign/land.js';
import { waitingOrders } from '../../campaign/orders.js';
import { Arrivals } from './arrivals.js';
import { objectionToMove } from './run-orders.js';
import type { Campaign, Location, Order, Player } from './tables.js';

export function composeOrder(campaign: Campaign, player: Player): Partial<Order> | undefined {
  const { referee } = campaign;
  const arrivals = new Arrivals(campaign);
  const left = new Map(landOf(campaign, player).map((location) => [location, arrivals.freeToLeave(location)]));
  for (const { from, to, points } of waitingOrders(campaign.orders, campaign.turn).filter((order) =>
    left.has(order.from),
  )) {
    left.set(from, (left.get(from) ?? 0) - points);
    if (left.has(to) && campaign.settings.pointsMove !== 'Once a turn') left.set(to, (left.get(to) ?? 0) + points);
  }
  const least = (to: Location): number => (to.owner ? 1 : Math.max(1, to.minAll));
  const targets = (from: Location): Location[] =>
    campaign
      .neighbours(from)
      .filter((to) => !objectionToMove(campaign, player, from, to) && least(to) <= (left.get(from) ?? 0));
  const sources = [...left.keys()].filter((from) => targets(from).length);
  if (!sources.length) return undefined;

  const from = referee.choose(player, ['from'], 'Where do the points move from?', sources);
  const to = referee.choose(player, ['to'], `Where do they go from ${from.name}?`, targets(from));
  const aim = !to.owner ? 'settle' : to.owner === player ? 'reinforce' : `attack the ${to.points} at`;
  return {
    from,
    to,
    points: referee.chooseNumber(
      player,
      ['points'],
      `How many points ${aim} ${to.name}?`,
      least(to),
      left.get(from) ?? 0,
    ),
  };
}
