import { Fault } from './problem.js';

// Together these keep opening and saving within a 512 MB heap.
const MB = 1024 * 1024;

/** An .xlsx file on disk. */
export const MAX_PACKED_BYTES = 32 * MB;
/** Everything in an .xlsx file, once unzipped. */
export const MAX_UNPACKED_BYTES = 96 * MB;
/** All the CSV files of a folder. */
export const MAX_CSV_BYTES = 32 * MB;
/** In all sheets. A row counts as far as its last filled or formatted cell. */
export const MAX_CELLS = 1_200_000;
/** A row takes memory of its own, so a narrower one counts as this many cells. */
export const MIN_ROW_CELLS = 8;

export function tooLarge(what: string): Fault {
  return new Fault(
    `is too large: ${what}. Move the oldest Log rows, and any sheets or pictures that the campaign does not need, to another file.`,
  );
}

export function checkSize(bytes: number, limit: number, what: string): void {
  if (bytes > limit) throw tooLarge(`${what} more than ${limit / MB} MB`);
}

/** Counts cells as they are read, so that a refusal comes before the memory is spent. */
export class CellBudget {
  private spent = 0;

  spend(cells: number): void {
    this.spent += cells;
    if (this.spent > MAX_CELLS) throw tooManyCells();
  }

  spendRow(cells: number): void {
    this.spend(Math.max(cells, MIN_ROW_CELLS));
  }
}

export function tooManyCells(): Fault {
  return tooLarge(`the campaign has more than ${MAX_CELLS.toLocaleString('en')} cells`);
}
