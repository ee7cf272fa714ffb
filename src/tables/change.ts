import type { Cell } from './cell.js';

/** One changed cell, as the Log keeps it: found by names, so that sorting a table does no harm. */
export interface Change {
  sheet: string;
  row: string;
  column: string;
  before: Cell;
  after: Cell;
  why: string;
  /** The action added this row. */
  added?: boolean;
}

/** A value for a cell, found by position. Rows and columns count from 1. */
export interface Write {
  tab: string;
  row: number;
  column: number;
  value: Cell;
}

export interface PlacedChange extends Change {
  write: Write;
  /** The cell is the row's name. */
  naming: boolean;
  logged: boolean;
}

/** Everything that an action would do to the spreadsheet. */
export interface Plan {
  action: string;
  turn: number;
  summary: string[];
  changes: PlacedChange[];
  /** Headers for the optional columns that the changes need. */
  headers: Write[];
  /** The Log entry that this plan reverses. */
  undoes?: number;
}

/** A logged action. */
export interface Entry {
  number: number;
  action: string;
  turn: number;
  changes: Change[];
  undoes?: number;
}

/** Equal for two plans that say and do the same, wherever their rows and columns have been moved to. */
export function fingerprint({ summary, changes, undoes }: Plan): string {
  const cells = changes
    .filter((change) => change.logged)
    .map(({ sheet, row, column, before, after }) => JSON.stringify([sheet, row, column, before, after]));
  const told = summary.map((line) => line.replace(/\bcell [A-Z]+\d+/g, ''));
  return digest(JSON.stringify([undoes, told.sort(), cells.sort()]));
}

/** Short enough to sit in a cell while a phone's preview waits. It guards against accidents, not forgery. */
function digest(text: string): string {
  let [a, b] = [17, 29];
  for (let i = 0; i < text.length; i++) {
    a = (a * 65599 + text.charCodeAt(i)) % 2147483647;
    b = (b * 92821 + text.charCodeAt(i)) % 2147483629;
  }
  return a.toString(36) + b.toString(36);
}

export function applyWrite(grid: Cell[][], { row, column, value }: Write): void {
  while (grid.length < row) grid.push(Array<Cell>(grid[0]?.length ?? 0).fill(''));
  const cells = grid[row - 1] as Cell[];
  while (cells.length < column) cells.push('');
  cells[column - 1] = value;
}

export function writesOf({ changes, headers }: Pick<Plan, 'changes' | 'headers'>): Write[] {
  return [...headers, ...changes.map(({ write }) => write)];
}
