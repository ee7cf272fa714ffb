import type { Book, Cell } from './cell.js';
import { groupBy, unique } from './collections.js';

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
  holds?: 'record' | 'prose';
}

/** What a draft would change. */
export interface Edits {
  changes: PlacedChange[];
  /** Headers for the optional columns that the changes need. */
  headers: Write[];
}

export type Address = Omit<Write, 'value'>;

export function applyWrite(grid: Cell[][], { row, column, value }: Write): void {
  while (grid.length < row) grid.push(Array<Cell>(grid[0]?.length ?? 0).fill(''));
  const cells = grid[row - 1] as Cell[];
  while (cells.length < column) cells.push('');
  cells[column - 1] = value;
}

export function writesOf({ changes, headers }: Edits): Write[] {
  return [...headers, ...changes.map(({ write }) => write)];
}

interface Overlay extends Book {
  base: Book;
  written: Map<string, Cell[][]>;
}

/** The book as it would be after these writes. `book` itself is left as it is. */
export function withWrites(book: Book, writes: readonly Write[]): Book {
  if (!writes.length) return book;
  // Each result reads straight from the first book, however many writes lie between them.
  const { base = book, written } = book as Partial<Overlay>;
  const grids = new Map(written);
  for (const [tab, cells] of groupBy(writes, (write) => write.tab)) {
    const grid = book.tabs.includes(tab) ? ([...book.read(tab)] as Cell[][]) : [];
    // Only the rows that are written to are copied.
    for (const row of new Set(cells.map((write) => write.row - 1))) if (grid[row]) grid[row] = [...grid[row]];
    for (const write of cells) applyWrite(grid, write);
    grids.set(tab, grid);
  }
  const overlay: Overlay = {
    name: book.name,
    tabs: unique([...book.tabs, ...grids.keys()]),
    read: (tab) => grids.get(tab) ?? base.read(tab),
    base,
    written: grids,
  };
  return overlay;
}
