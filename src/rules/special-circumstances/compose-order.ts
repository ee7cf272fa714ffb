import { armiesToOrder } from './order-options.js';
import type { Campaign, Coordinate, Order, Player } from './tables.js';

const STOP = { name: 'Stop here' };

export function composeOrder(campaign: Campaign, player: Player): Partial<Order> | undefined {
  const { referee } = campaign;
  const free = armiesToOrder(campaign, player);
  if (!free.length) return undefined;
  const banner = referee.choose(player, ['army'], 'Which army?', free);
  const route: Coordinate[] = [];
  for (let here: Coordinate = banner.territory; ; ) {
    const onward = campaign.neighbours(here);
    const question = `Step ${route.length + 1}: where does ${banner.name} go from ${here.name}?`;
    const picked = referee.choose(player, ['step'], question, route.length ? [STOP, ...onward] : onward);
    const next = onward.find((coordinate) => coordinate === picked);
    if (!next) return { banner, route };
    route.push(next);
    if (route.length === campaign.settings.stepsATurn) return { banner, route };
    here = next;
  }
}
