import { type Cell, isBlank } from '../../tables/cell.js';
import type { Area } from '../../views/drawn-sheet.js';

export const UNMERGE = 'Unmerge it (Format > Merge cells > Unmerge), fill in each cell, and try again.';

export function mergesIn(range: GoogleAppsScript.Spreadsheet.Range): Area[] {
  return range.getMergedRanges().map((merge) => ({
    row: merge.getRow(),
    column: merge.getColumn(),
    rows: merge.getNumRows(),
    columns: merge.getNumColumns(),
  }));
}

export function contains({ row, column, rows, columns }: Area, cell: { row: number; column: number }): boolean {
  return cell.row >= row && cell.row < row + rows && cell.column >= column && cell.column < column + columns;
}

/** Whether writing to a cell of a merge would be lost, or would change other rows too. */
export function blocksWrite(merge: Area, cell: { row: number; column: number }): boolean {
  return contains(merge, cell) && (merge.rows > 1 || cell.column > merge.column);
}

/**
 * Gives each covered cell the value that people see in it. That leaves out a row with nothing else in it, which is a
 * title or the lower half of a tall row, and a column with no heading of its own, which only widens its neighbour.
 */
export function spreadMerged(grid: Cell[][], merges: readonly Area[]): void {
  const filled: [cells: Cell[], c: number, value: Cell][] = [];
  for (const { row, column, rows, columns } of merges) {
    const value = grid[row - 1]?.[column - 1] ?? '';
    const hasOthers = (cells: Cell[]): boolean => cells.some((cell, c) => c !== column - 1 && !isBlank(cell));
    for (let c = column - 1; c < column - 1 + columns; c++) {
      if (c >= column && !grid.some((cells, r) => r < row - 1 && !isBlank(cells[c] ?? ''))) continue;
      for (const cells of grid.slice(row - 1, row - 1 + rows).filter(hasOthers)) filled.push([cells, c, value]);
    }
  }
  for (const [cells, c, value] of filled) if (c < cells.length) cells[c] = value;
}
