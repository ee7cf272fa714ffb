import type { Ruleset } from '../campaign/ruleset.js';
import type { Grids } from '../campaign/start.js';
import type { Cell } from '../tables/cell.js';
import type { Schema } from '../tables/schema.js';

/** Puts a club's own columns to the right of ours. `own` is by the key of each table, with its headings first. */
export function withOwnColumns(grids: Grids, { tables }: Ruleset, own: Record<string, Cell[][]> = {}): Grids {
  const widened = Object.entries(own).map(([key, columns]): [string, Cell[][]] => {
    const sheet = (tables as Schema)[key]?.sheet ?? key;
    const blanks = (columns[0] ?? []).map(() => '');
    return [sheet, (grids[sheet] ?? []).map((cells, r) => [...cells, ...(columns[r] ?? blanks)])];
  });
  return { ...grids, ...Object.fromEntries(widened) };
}
