import { sum } from '../tables/collections.js';
import { findTableTab } from '../tables/layout.js';
import { attempt } from '../tables/problem.js';
import type { Table } from '../tables/table.js';
import { HISTORY_TABLE, type HistoryRow } from './history.js';
import { tallyLand } from './land.js';
import type { OpenCampaign } from './open-campaign.js';
import type { Forces } from './ruleset.js';
import type { Player } from './tables.js';

/** A figure is missing where a cell that it needs cannot be read. */
export interface Totals extends Partial<Forces> {
  territories?: number;
  value?: number;
}

export function totalsOf(campaign: OpenCampaign, player: Player): Totals {
  const land = attempt(() => tallyLand(campaign, player));
  const value = land && attempt(() => Math.round(sum(land.map((territory) => territory.value)) * 1000) / 1000);
  return { territories: land?.length, value, ...attempt(() => campaign.ruleset.forces?.(campaign, player)) };
}

/** Players who can be named. */
export function namedPlayers({ players }: OpenCampaign): Player[] {
  return players.rows.filter((player) => players.label(player));
}

/** Nothing, if there is no History sheet or it is the club's own. */
export function historyOf({ draft }: OpenCampaign): Table<HistoryRow> | undefined {
  return attempt(() =>
    findTableTab(draft.book.tabs, HISTORY_TABLE) === undefined ? undefined : draft.table<HistoryRow>('history'),
  );
}
