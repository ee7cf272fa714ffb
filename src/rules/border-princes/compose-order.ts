import { stillToOrder } from '../../campaign/orders.js';
import { Deployment } from './deployment.js';
import { objectionInPlace, objectionToTarget, reasonToHold } from './orders.js';
import type { Campaign, Order, Player, Territory } from './tables.js';

const NO_FURTHER = { name: 'No further' };

export function composeOrder(campaign: Campaign, player: Player): Partial<Order> | undefined {
  const { referee } = campaign;
  const deployment = new Deployment(campaign);
  const free = stillToOrder(campaign.orders, campaign.turn, campaign.banners.where('player', player)).filter(
    (other) => !reasonToHold(deployment, other),
  );
  if (!free.length) return undefined;
  const banner = referee.choose(player, 'Which banner?', free);
  const here = banner.territory as Territory;
  const targets = (kind: 'Move' | 'Raze', from: Territory): Territory[] =>
    campaign.neighbours(from).filter((to) => !objectionToTarget(campaign, banner, kind, from, to));
  const reach = {
    Move: targets('Move', here),
    Raze: [...(objectionInPlace(banner, 'Raze', here) ? [] : [here]), ...targets('Raze', here)],
  };
  const possible = {
    Move: reach.Move.length,
    Fortify: !objectionInPlace(banner, 'Fortify', here),
    Raze: reach.Raze.length,
    Recover: here.razed,
    Hold: true,
  };
  const kinds = (Object.keys(possible) as (keyof typeof possible)[]).filter((kind) => possible[kind]);
  const order = referee.chooseWord(player, `What does ${banner.name} do, from ${here.name}?`, kinds);
  if (order !== 'Move' && order !== 'Raze') return { banner, order };

  const first = referee.choose(
    player,
    `${order === 'Move' ? 'Where does it move to' : 'What does it raze'}?`,
    reach[order],
  );
  if (first === here) return { banner, order };
  const second = referee.choose(player, `Forced March: and after ${first.name}?`, [
    NO_FURTHER,
    ...(player.forcedMarch ? targets(order, first) : []),
  ]);
  return { banner, order, target: second === NO_FURTHER ? [first] : [first, second as Territory] };
}
