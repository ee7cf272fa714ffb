// A player's part in sealed orders. The Log is there for all to read, so it has no entry for these.

import * as v from 'valibot';
import type { OrderFields } from '../campaign/order-options.js';
import type { Player } from '../campaign/schema/tables.js';
import { refuseOutright } from '../tables/problem.js';
import { isTooLate } from './common/lateness.js';
import { ownBatches, ownOrders, tryOrders } from './common/own-orders.js';
import { pageIds } from './common/page-ids.js';
import { isClosedTo, needsNoOrders } from './common/sealing.js';
import { type Context, defineAction, type Effects, ORDER_FIELDS } from './core/action.js';
import { bytesEach, bytesOf, type Vault } from './core/vault.js';

export const MOST_SEALED = 200;

/** Each seal and each Ready gives the player's batch a new token, so a page that has missed one is known. */
function seenOfOrders(context: Context): unknown {
  const { campaign, player } = context;
  return [campaign.turn, player?.revealed, ownBatches(context).map(({ token }) => token)];
}

function whyClosed(context: Context): string | undefined {
  const { campaign, player } = context;
  if (campaign.settings.winner) return 'The campaign is over.';
  if (!player || !pageIds(campaign).has(player)) return 'You have no page to seal orders on.';
  if (needsNoOrders(campaign)) return 'This turn needs no orders.';
  if (!isClosedTo(campaign, player) && isTooLate(context))
    return 'The deadline has passed, so it is too late. Your orders run as they were sealed before it.';
  return isClosedTo(campaign, player)
    ? `It is turn ${campaign.turn}, whose orders have been revealed, so it is too late. The organiser can reopen them for you.`
    : undefined;
}

/** What the vault is to hold once the player's orders for this turn are these. */
function sealing(context: Context, orders: OrderFields[]): Effects {
  const { campaign, player, vault, id, log } = context;
  const token = id ?? (vault as Vault).newToken();
  const later = ownBatches(context).filter(({ turn }) => turn > campaign.turn);
  const batches = [{ turn: campaign.turn, token, asOf: log().tail?.latest() ?? 0, orders }, ...later];
  if (bytesOf(batches) > bytesEach(campaign.players.listed.length) && bytesOf(orders) > bytesOf(ownOrders(context)))
    refuseOutright(
      'There is no room to seal more of your orders. Withdraw one, or give the rest to the organiser to type.',
    );
  return { sealed: new Map([[pageIds(campaign).get(player as Player) as string, batches]]) };
}

const ON_OWN_PAGE = {
  who: 'players',
  logged: 'no',
  instant: true,
  hasScreen: true,
  sees: seenOfOrders,
  stale: (context: Context): string =>
    whyClosed(context) ??
    'Your orders were changed on another page, or the turn has moved on. They are shown as they now stand.',
  objection: whyClosed,
  hasTaken: (context: Context): boolean =>
    !!context.player &&
    [...ownBatches(context).map(({ token }) => token), ...(context.player.revealed?.batches ?? [])].includes(
      context.id ?? '',
    ),
} as const;

export const sealOrders = defineAction({
  ...ON_OWN_PAGE,
  name: 'seal',
  title: 'Seal Orders',
  help: 'Replace all of a player’s sealed orders for the turn',
  args: { orders: v.pipe(v.array(ORDER_FIELDS), v.maxLength(MOST_SEALED)) },
  run(context, given) {
    const { players, referee } = context.campaign;
    const player = context.player as Player;
    const { sealed } = tryOrders(context, given.orders);
    const stored = tryOrders(context, ownOrders(context)).sealed.map(({ fields }) => JSON.stringify(fields));
    const isChanged = stored.join() !== sealed.map(({ fields }) => JSON.stringify(fields)).join();
    const was = stored.length;
    // A new order must be legal. One that was sealed before may stay, even if it has become illegal.
    for (const { fields, problem } of sealed) {
      const old = stored.indexOf(JSON.stringify(fields));
      if (old >= 0) stored.splice(old, 1);
      else if (problem) refuseOutright(problem);
    }
    referee.note(
      !sealed.length
        ? 'You have no sealed orders now.'
        : sealed.length < was
          ? 'The order is withdrawn. Your others stay sealed.'
          : 'Your orders are sealed.',
    );
    if (isChanged && players.peek(player, 'ready'))
      referee.because('They have changed, so press Ready again when you are done.', () =>
        players.clear(player, 'ready'),
      );
    return sealing(
      context,
      sealed.map(({ fields }) => fields),
    );
  },
});

export const pressReady = defineAction({
  ...ON_OWN_PAGE,
  name: 'ready',
  title: 'Ready',
  help: 'Say whether a player’s orders are all in',
  args: { ready: v.boolean() },
  offers: ({ player }) => [{ args: { ready: !player?.ready }, label: player?.ready ? 'Not Ready' : 'Ready' }],
  run(context, { ready }) {
    context.campaign.referee.because(ready ? 'You are ready.' : 'You are no longer ready.', () => {
      (context.player as Player).ready = ready;
    });
    return sealing(context, ownOrders(context));
  },
});
