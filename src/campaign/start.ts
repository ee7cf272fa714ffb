import type { Book, Cell } from '../tables/cell.js';
import { FORMAT } from '../tables/limits.js';
import type { TableSpec } from '../tables/schema.js';
import { HISTORY_TABLE } from './history.js';
import type { Ruleset } from './ruleset.js';
import type { Start, Values } from './sample-rows.js';
import { COMMON_SETTINGS, usualCell } from './settings.js';
import { SETTINGS_TABLE } from './tables.js';

/** Each sheet's cells, by sheet name. */
export type Grids = Record<string, Cell[][]>;

export function bookOf(grids: Grids): Book {
  return { name: () => 'Campaign', tabs: Object.keys(grids), read: (tab) => grids[tab] ?? [] };
}

function gridOf({ columns }: TableSpec, rows: readonly Values[]): Cell[][] {
  const keys = Object.keys(columns);
  return [Object.values(columns).map(({ header }) => header), ...rows.map((row) => keys.map((key) => row[key] ?? ''))];
}

/** Every setting gets a row, so that a club can see what there is to change. */
export function gridsOf(ruleset: Ruleset, { settings, rows }: Start): Grids {
  const { format, ...common } = COMMON_SETTINGS;
  const settingRows = Object.entries({ ...common, ...ruleset.settings, format }).map(([key, setting]) => ({
    name: setting.name,
    value: settings[key] ?? (setting === format ? FORMAT : usualCell(setting)),
  }));
  const grids = {
    [SETTINGS_TABLE.sheet]: gridOf(SETTINGS_TABLE, [{ name: 'Ruleset', value: ruleset.name }, ...settingRows]),
  };
  for (const [key, spec] of Object.entries(ruleset.tables)) grids[spec.sheet] = gridOf(spec, rows[key] ?? []);
  if (rows.history) grids[HISTORY_TABLE.sheet] = gridOf(HISTORY_TABLE, rows.history);
  return grids;
}
