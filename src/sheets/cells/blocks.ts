import { a1, type Cell } from '../../tables/cell.js';
import type { Write } from '../../tables/change.js';
import { groupBy, span } from '../../tables/collections.js';
import type { Area } from '../../views/drawn-sheet.js';
import type { Range, Sheet } from './workbook.js';

export type Block = Area & { values: Cell[][] };

export function rangeOf(sheet: Sheet, { row, column, rows, columns }: Area): Range {
  return sheet.getRange(row, column, rows, columns);
}

export function addressOf({ row, column, rows, columns }: Area): string {
  return `${a1(row, column)}:${a1(row + rows - 1, column + columns - 1)}`;
}

export function boundsOf(cells: readonly { row: number; column: number }[]): Area {
  const [rows, columns] = [span(cells.map(({ row }) => row)), span(cells.map(({ column }) => column))];
  return { row: rows.min, column: columns.min, rows: rows.max - rows.min + 1, columns: columns.max - columns.min + 1 };
}

/** Rectangles that cover exactly these cells: runs down each column, joined sideways where they match. */
export function blocksOf(writes: readonly Write[]): Block[] {
  const runs: Block[] = [];
  for (const { row, column, value } of [...writes].sort((a, b) => a.column - b.column || a.row - b.row)) {
    const run = runs[runs.length - 1];
    if (run && run.column === column && run.row + run.rows === row) run.rows = run.values.push([value]);
    else runs.push({ row, column, rows: 1, columns: 1, values: [[value]] });
  }
  return [...groupBy(runs, ({ row, rows }) => `${row}+${rows}`).values()].flatMap((level) => {
    const blocks: Block[] = [];
    for (const run of level) {
      const block = blocks[blocks.length - 1];
      if (!block || block.column + block.columns !== run.column) blocks.push(run);
      else {
        block.columns++;
        for (const [i, cells] of block.values.entries()) cells.push(...(run.values[i] ?? []));
      }
    }
    return blocks;
  });
}

/** One call for each rectangle, and one for all the rectangles that are filled with the same value. */
export function writeBlocks(sheet: Sheet, writes: readonly Write[], filtered = true): void {
  const sharedValue = (block: Block): Cell | Block => {
    const first = block.values[0]?.[0] as Cell;
    return block.values.every((cells) => cells.every((cell) => cell === first)) ? first : block;
  };
  // It is not documented that one value reaches rows which a filter hides, so a sheet that may be filtered is written plainly.

  for (const [value, blocks] of groupBy(blocksOf(writes), sharedValue)) {
    if (blocks.length > 1 && !filtered) sheet.getRangeList(blocks.map(addressOf)).setValue(value);
    else for (const block of blocks) rangeOf(sheet, block).setValues(block.values);
  }
}

/** The stretches of a column's body whose cells `fit`. */
export function stretches(body: Area, fits: (row: number) => boolean): Area[] {
  const areas: Area[] = [];
  for (let row = body.row; row < body.row + body.rows; row++) {
    const last = areas[areas.length - 1];
    if (!fits(row)) continue;
    if (last && last.row + last.rows === row) last.rows++;
    else areas.push({ ...body, row, rows: 1 });
  }
  return areas;
}

/** Columns that are side by side and `alike`, so that one call does for each run of them. */
export function runsOf<C extends { place: number }>(
  columns: readonly C[],
  alike: (a: C, b: C) => boolean,
): [C, ...C[]][] {
  const runs: [C, ...C[]][] = [];
  for (const column of [...columns].sort((a, b) => a.place - b.place)) {
    const run = runs[runs.length - 1];
    if (run && run[0].place + run.length === column.place && alike(run[0], column)) run.push(column);
    else runs.push([column]);
  }
  return runs;
}
