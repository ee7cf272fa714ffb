import type { Area, SpreadsheetData } from '../../../stand-in/model.js';

export interface Campaign {
  /** Change this in place. */
  book: SpreadsheetData;
  /** By sheet name, the formulas that had no stored result when it was opened. They read as blank. */
  uncalculated?: Map<string, Area[]>;
  /** Writes what differs from the file, if anything does. It may be called more than once. */
  save(): Promise<void>;
}
