import { a1, quote, sameCell } from '../tables/cell.js';
import { shorten } from '../tables/words.js';
import type { Workbook } from './types.js';

// These only repeat what has happened in the tables.
const DERIVED = ['Log', 'This Turn', 'Map', 'Standings'];

/** A line for each cell of the campaign's tables that differs. */
export function changedCells(before: Workbook, after: Workbook): string[] {
  return Object.entries(after)
    .filter(([sheet]) => !DERIVED.includes(sheet))
    .flatMap(([sheet, rows]) =>
      rows.flatMap((cells, r) =>
        cells.flatMap((cell, c) => {
          const was = before[sheet]?.[r]?.[c] ?? '';
          return sameCell(was, cell)
            ? []
            : [`${sheet}!${a1(r + 1, c + 1)}: ${shorten(quote(was), 60)} → ${shorten(quote(cell), 60)}`];
        }),
      ),
    );
}
