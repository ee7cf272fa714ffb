import {
  CellBudget,
  checkOpens,
  checkSheetCount,
  largestFirst,
  largestSheet,
  MAX_CSV_BYTES,
  tooManyBytes,
} from '../common/limits.js';
import { decode } from './encoding.js';
import { sheetName } from './file-names.js';
import type { Form } from './form.js';
import { eachRecord } from './records.js';

export function checkFileSizes(files: { name: string; size: number }[], prefix: string): void {
  checkSheetCount(files.length);
  if (files.reduce((sum, { size }) => sum + size, 0) <= MAX_CSV_BYTES) return;
  const [largest] = largestFirst(files, ({ size }) => size);
  throw tooManyBytes('its CSV files come to', MAX_CSV_BYTES, largestSheet(largest && sheetName(largest.name, prefix)));
}

/** Refuses to save files that could not be opened again. */
export function checkFits(files: { name: string; bytes: Buffer; form: Form }[], prefix: string): Promise<void> {
  return checkOpens(() => {
    checkFileSizes(
      files.map(({ name, bytes }) => ({ name, size: bytes.length })),
      prefix,
    );
    const budget = new CellBudget();
    const sheets = files.map((file) => ({ ...file, name: sheetName(file.name, prefix) }));
    budget.readAll(sheets, ({ bytes, form }) =>
      eachRecord(decode(bytes).text, form, (row) => budget.spendRow(row.length)),
    );
  });
}
