import { sum } from '../../tables/collections.js';
import { findTableTab } from '../../tables/layout.js';
import { attempt } from '../../tables/problem.js';
import type { Table } from '../../tables/table.js';
import { tallyLand } from '../land.js';
import type { OpenCampaign } from '../open-campaign.js';
import type { Forces } from '../ruleset.js';
import { HISTORY_TABLE, type HistoryRow } from '../schema/history.js';
import type { Holder, Player, Territory } from '../schema/tables.js';

/** A figure is missing where a cell that it needs cannot be read. */
export interface Totals extends Partial<Forces> {
  territories?: number;
  value?: number;
}

/** Values may be fractions, whose sums are not exact. */
export function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}

export function worthOf(campaign: OpenCampaign, land: readonly Territory[]): number {
  return rounded(sum(land.map((territory) => campaign.ruleset.worth?.(campaign, territory) ?? territory.value)));
}

export function totalsOf(campaign: OpenCampaign, player: Player): Totals {
  const land = attempt(() => tallyLand(campaign, player));
  const value = land && attempt(() => worthOf(campaign, land));
  return { territories: land?.length, value, ...attempt(() => campaign.ruleset.forces?.(campaign, player)) };
}

/** Players who can be named. */
export function namedPlayers({ players }: OpenCampaign): Player[] {
  return players.rows.filter((player) => players.label(player));
}

export function activePlayers(campaign: OpenCampaign): Player[] {
  return namedPlayers(campaign).filter((player) => !campaign.players.peek(player, 'retired'));
}

/** Those who can win. */
export function contenders(campaign: OpenCampaign): Player[] {
  return activePlayers(campaign).filter((player) => !campaign.players.peek(player, 'nonPlayer'));
}

/** Whether the organiser and the others go on without a player: a non-player, or someone who is Away. */
export function isAbsent({ players }: OpenCampaign, player: Player): boolean {
  return !!(players.peek(player, 'nonPlayer') || players.peek(player, 'away'));
}

/** Whether land is held by teams. */
export function areTeamsHolders({ settings }: OpenCampaign): boolean {
  return attempt(() => settings.landIsHeldBy) === 'Teams';
}

/** Nothing, if there is no History sheet or it is the club's own. */
export function historyOf({ draft }: OpenCampaign): Table<HistoryRow> | undefined {
  return attempt(() =>
    findTableTab(draft.book.tabs, HISTORY_TABLE) === undefined ? undefined : draft.table<HistoryRow>('history'),
  );
}

/** In name order, so that sorting the sheet changes no picture; but that is slow, and positions make it needless. */
export function namedTerritories({ territories }: OpenCampaign, inOrder = true): Territory[] {
  const placed = (territory: Territory): boolean =>
    typeof territories.peek(territory, 'x') === 'number' && typeof territories.peek(territory, 'y') === 'number';
  return (!inOrder && territories.listed.every(placed) ? territories.listed : territories.rows).filter((territory) =>
    territories.label(territory),
  );
}

/** For each of `places`, its neighbours' indexes. */
export function neighbourIndexes(campaign: OpenCampaign, places: readonly Territory[]): number[][] {
  const indexes = new Map(places.map((territory, i) => [territory, i]));
  return places.map((territory) =>
    [...campaign.borders().readable(territory)].flatMap((other) => indexes.get(other) ?? []).sort((a, b) => a - b),
  );
}

/** For each holder, those whom they would touch if every realm spread evenly over the land that is no one's. */
export function holdersNear(campaign: OpenCampaign): Map<Holder, Set<Holder>> {
  const reached = new Map<Territory, Holder>();
  for (const territory of campaign.territories.listed) {
    const owner = campaign.territories.peek(territory, 'owner');
    if (owner) reached.set(territory, owner);
  }
  const near = new Map([...reached.values()].map((holder) => [holder, new Set<Holder>()]));
  // A Map's loop goes on through what is added to it, so this spreads a step at a time.
  for (const [territory, holder] of reached)
    for (const next of attempt(() => campaign.borders().readable(territory)) ?? []) {
      const other = reached.get(next);
      if (!other) reached.set(next, holder);
      else if (other !== holder) near.get(holder)?.add(other);
    }
  return near;
}
