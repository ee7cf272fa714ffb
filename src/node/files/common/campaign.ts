import type { SpreadsheetData } from '../../../stand-in/model.js';

export interface Campaign {
  /** Change this in place. */
  book: SpreadsheetData;
  /** Writes what differs from the file, if anything does. It may be called more than once. */
  save(): Promise<void>;
}
