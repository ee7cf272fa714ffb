import { oncePerTurn } from '../../campaign/orders.js';
import { mapAll } from '../../tables/problem.js';
import { isBarredFrom, isOnMap } from './banner.js';
import type { Deployment } from './deployment.js';
import type { Banner, Campaign, Order, Territory } from './tables.js';

/** An order that the rules allow. */
export interface LawfulOrder {
  row: Order;
  banner: Banner;
  kind: NonNullable<Order['order']>;
  /** None for an order carried out where the banner stands. */
  targets: Territory[];
}

/** Why a banner may not go for a target from `from`, if there is a reason. */
export function objectionToTarget(
  campaign: Campaign,
  banner: Banner,
  kind: 'Move' | 'Raze',
  from: Territory,
  target: Territory,
): string | undefined {
  if (!campaign.adjacent(from, target)) return `${target.name} is not next to ${from.name}.`;
  if (isBarredFrom(campaign, banner, target))
    return `${banner.name} is Regrouping, so it may not enter or raze enemy-controlled ${target.name} this turn.`;
  if (kind === 'Raze' && !campaign.enemies(banner.player, target.owner))
    return `${target.name} is not an enemy's, so it cannot be razed from outside.`;
  return undefined;
}

/** Why a banner may not carry out an order where it stands, if there is a reason. */
export function objectionInPlace(banner: Banner, kind: LawfulOrder['kind'], here: Territory): string | undefined {
  if (kind === 'Fortify' && here.razed) return `${here.name} is razed, so it cannot be fortified. Recover it first.`;
  if (kind === 'Raze' && here.owner !== banner.player)
    return `${here.name} is not ${banner.player.name}'s own, so ${banner.name} cannot raze it where it stands.`;
  return undefined;
}

/** Why a banner may do nothing but Hold, if there is a reason. */
export function reasonToHold(deployment: Deployment, banner: Banner): string | undefined {
  if (!isOnMap(banner))
    return `${banner.name} is ${banner.territory || banner.status !== 'Ready' ? banner.status : 'in no territory'}`;
  return deployment.isEngaged(banner) ? `${banner.name} is in an open battle` : undefined;
}

function lawful(campaign: Campaign, deployment: Deployment, row: Order): LawfulOrder {
  const { orders } = campaign;
  const { banner } = row;
  const kind =
    row.order ??
    (row.target.length
      ? orders.refuse(row, 'order', 'Order is blank, but there is a Target. Use Move or Raze.')
      : 'Hold');
  const pinned = reasonToHold(deployment, banner);
  if (banner.status === 'Disbanded')
    orders.refuse(row, 'banner', `${banner.name} is Disbanded, so it takes no orders. Clear this row.`);
  if (pinned && kind !== 'Hold')
    orders.refuse(
      row,
      isOnMap(banner) ? 'order' : 'banner',
      `${pinned}, so it may only Hold. Clear this order, or give it a later Turn.`,
    );

  const here = banner.territory as Territory;
  const inPlace = kind !== 'Move' && row.target.length === 1 && row.target[0] === here;
  const targets = inPlace ? [] : row.target;
  if (!targets.length) {
    if (kind === 'Move') orders.refuse(row, 'target', `Target is blank. Name a territory next to ${here.name}.`);
    const objection = objectionInPlace(banner, kind, here);
    if (objection)
      orders.refuse(row, kind === 'Raze' ? 'target' : 'order', `${objection} Change the order, or clear it.`);
    return { row, banner, kind, targets };
  }

  if (kind !== 'Move' && kind !== 'Raze')
    return orders.refuse(row, 'target', `${kind} takes no Target. Clear it, or change the Order.`);
  if (targets.length > (banner.player.forcedMarch ? 2 : 1)) {
    const rule = banner.player.forcedMarch
      ? 'A forced march has two targets at most.'
      : `${banner.player.name} does not have Forced March. Give one target.`;
    orders.refuse(row, 'target', rule);
  }
  targets.forEach((target, i) => {
    const objection = objectionToTarget(campaign, banner, kind, targets[i - 1] ?? here, target);
    if (objection) orders.refuse(row, 'target', `${objection} Pick another Target.`);
  });
  return { row, banner, kind, targets };
}

/** One bad order refuses them all. */
export function lawfulOrders(campaign: Campaign, deployment: Deployment, rows: readonly Order[]): LawfulOrder[] {
  const claimTurn = oncePerTurn(campaign.orders, campaign.turn);
  return mapAll(rows, (row) => {
    claimTurn(row);
    return lawful(campaign, deployment, row);
  });
}
