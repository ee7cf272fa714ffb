import { openBattlesIn } from '../../campaign/battles.js';
import { stillToOrder } from '../../campaign/orders.js';
import type { Campaign, Coordinate, Order, Player } from './tables.js';

const STOP = { name: 'Stop here' };

export function composeOrder(campaign: Campaign, player: Player): Partial<Order> | undefined {
  const { referee } = campaign;
  const free = stillToOrder(campaign.orders, campaign.turn, campaign.banners.where('player', player)).filter(
    ({ brigades, territory }) =>
      brigades &&
      territory &&
      campaign.neighbours(territory).length &&
      !openBattlesIn(campaign.battles, territory).length,
  );
  if (!free.length) return undefined;
  const banner = referee.choose(player, 'Which army?', free);
  const route: Coordinate[] = [];
  for (let here = banner.territory as Coordinate; ; ) {
    const next = referee.choose(player, `Step ${route.length + 1}: where does ${banner.name} go from ${here.name}?`, [
      ...(route.length ? [STOP] : []),
      ...campaign.neighbours(here),
    ]);
    if (next === STOP) return { banner, route };
    here = next as Coordinate;
    route.push(here);
  }
}
