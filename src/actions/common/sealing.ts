import type { OpenCampaign } from '../../campaign/open-campaign.js';
import { contenders, isAbsent } from '../../campaign/procedure/totals.js';
import type { Player } from '../../campaign/schema/tables.js';
import type { Command } from '../../history/log/entry.js';
import { LIMITS } from '../../tables/limits.js';
import { attempt, Detour } from '../../tables/problem.js';
import { list } from '../../tables/words.js';
import type { Context } from '../core/action.js';
import type { Batch, Secrets } from '../core/vault.js';
import { pageIds, secretsOf } from './page-ids.js';

const WHERE =
  'They can be reached only in the original spreadsheet, from the organiser’s page or the menu of the account that switched the pages on.';

/** From the reveal until End Turn, unless the organiser reopens their orders. That holds too for someone who joins meanwhile. */
export function isClosedTo({ players, turn }: OpenCampaign, player: Player): boolean {
  const isOfThisTurn = (other: Player): boolean => (players.peek(other, 'revealed')?.turn ?? -1) >= turn;
  return isOfThisTurn(player) ? !player.revealed?.reopened : players.listed.some(isOfThisTurn);
}

/** Whether no page has any order to give in this turn, by the rules alone. */
export function needsNoOrders(campaign: OpenCampaign): boolean {
  return attempt(() => campaign.ruleset.arranged?.takesOrders(campaign)) === false;
}

/** The players who have a page, and whose orders have not been revealed. */
export function stillSealing(campaign: OpenCampaign): Player[] {
  if (needsNoOrders(campaign)) return [];
  const ids = pageIds(campaign);
  return contenders(campaign).filter((player) => ids.has(player) && !isClosedTo(campaign, player));
}

export function mayOrder(campaign: OpenCampaign, player: Player): boolean {
  const { ruleset } = campaign;
  return ruleset.hasOrderOptions?.(campaign, player) ?? ruleset.orderOptions?.(campaign, player).forces.length !== 0;
}

/** It rests on nothing that is sealed. */
export function isReady(campaign: OpenCampaign, player: Player): boolean {
  return (
    !!campaign.players.peek(player, 'ready') ||
    isAbsent(campaign, player) ||
    attempt(() => mayOrder(campaign, player)) === false
  );
}

/** Whether another account took the pages over in this turn, and the player has not said since that their orders are in. */
export function hasLostOrders(campaign: OpenCampaign, player: Player): boolean {
  const { players, turn } = campaign;
  const isAfterReveal = players.peek(player, 'revealed')?.turn === turn;
  return players.peek(player, 'pageId')?.takenOverIn === turn && !isAfterReveal && !isReady(campaign, player);
}

/** A player's batches, without those that a reveal has taken, which a run that died may have left behind. */
export function batchesOf(
  { players }: OpenCampaign,
  secrets: Secrets,
  player: Player,
  id: string | undefined,
): Batch[] {
  const taken = players.peek(player, 'revealed')?.batches ?? [];
  return (secrets.sealed.get(id ?? '') ?? []).filter(({ token }) => !taken.includes(token));
}

/** Each player's batches for this turn or an earlier one. */
export function dueBatches(campaign: OpenCampaign, secrets: Secrets): Map<Player, Batch[]> {
  const ids = pageIds(campaign);
  const due = (player: Player): Batch[] =>
    batchesOf(campaign, secrets, player, ids.get(player)).filter(({ turn }) => turn <= campaign.turn);
  return new Map(contenders(campaign).map((player) => [player, due(player)]));
}

/**
 * Whether a reveal has to come before `command`. While any page takes orders, the answer does not rest on whether some
 * have been sealed, since that is a secret too. Refuses if orders may be sealed where they cannot be reached.
 */
export function isRevealDue({ campaign, vault }: Context, command: Command): boolean {
  const secrets = secretsOf(campaign, vault);
  if (secrets) {
    const hasOrders = (): boolean =>
      [...dueBatches(campaign, secrets).values()].flat().some(({ orders }) => orders.length);
    return (secrets.on && stillSealing(campaign).length > 0) || hasOrders();
  }
  const sealing = campaign.settings.playerPages === 'Off' ? [] : stillSealing(campaign);
  if (!sealing.length) return false;
  const named = sealing.map((player) => `${player.name}${campaign.players.peek(player, 'ready') ? ' (ready)' : ''}`);
  const message = `Any sealed orders of ${list(named, 'and', LIMITS.players)} are missing here. ${WHERE} If this is a copy that you mean to play on, switch them off with Marchwarden > Player Pages.`;
  throw new Detour<Command>([{ message }], {
    command: { ...command, withoutSealed: true },
    question: 'Go on without their sealed orders?',
    button: 'Go On Without Them',
  });
}

/** The players whose pages are taking orders, as far as the sheets say. */
export function takingOrders(campaign: OpenCampaign): Player[] {
  const { playerPages, winner } = campaign.settings;
  return playerPages === 'On' && !winner ? stillSealing(campaign) : [];
}

export function wasRevealedThisTurn({ players, turn }: OpenCampaign): boolean {
  return players.listed.some((player) => players.peek(player, 'revealed')?.turn === turn);
}
