import { type Cell, newSheet, type SheetData } from '../../../stand-in/model.js';
import { formulaAt, rowIndexes, rowWidth, sameContent } from '../common/changes.js';
import type { CellBudget } from '../common/limits.js';
import { decode, encode } from './encoding.js';
import { readField, writeField } from './fields.js';
import type { Form } from './form.js';
import { type CsvRecord, eachRecord, quote } from './records.js';

export function readSheet(name: string, bytes: Buffer, form: Form, budget: CellBudget): SheetData {
  const values: Cell[][] = [];
  const formulas: SheetData['formulas'] = [];
  eachRecord(decode(bytes).text, form, (texts) => {
    budget.spendRow(texts.length);
    if (texts.some(isFormula)) formulas[values.length] = texts.map((text) => (isFormula(text) ? text : undefined));
    values.push(texts.map(readField));
  });
  return { ...newSheet(name, values), formulas };
}

function isFormula(text: string): boolean {
  return text.length > 1 && text.startsWith('=');
}

export function changedRows(before: SheetData, after: SheetData): Set<number> {
  const rows = rowIndexes(before.values, before.formulas, after.values, after.formulas);
  return new Set(
    rows.filter((row) => {
      for (let column = rowWidth(row, before, after) - 1; column >= 0; column--) {
        if (!sameContent(before, after, row, column)) return true;
      }
      return false;
    }),
  );
}

/** The file for `after`, given the bytes that `before` was read from. Unchanged fields keep their very text. */
export function writeSheet(before: SheetData, after: SheetData, bytes: Buffer, form: Form): Buffer {
  const { delimiter, preamble, newline } = form;
  const changed = changedRows(before, after);
  const old: CsvRecord[] = [];
  eachRecord(decode(bytes).text, form, (_texts, record) => old.push(record()));
  const oldWidths = old.map(({ fields }) => fields.length);
  const filled = rowIndexes(after.values, after.formulas).filter((row) => filledWidth(after, row) > 0);
  // Emptied rows at the end are dropped, so that a cleared sheet does not become lines of commas.
  let height = Math.max(oldWidths.length, (filled.at(-1) ?? -1) + 1);
  if (changed.has(height - 1)) height = (filled.at(-1) ?? -1) + 1;

  // A file with rows of one length stays so; a ragged one is not padded.
  const oldWidth = oldWidths[0] ?? 0;
  const even = oldWidths.every((length) => length === oldWidth);
  const width = even ? filled.reduce((widest, row) => Math.max(widest, filledWidth(after, row)), oldWidth) : 0;

  const lines = [preamble];
  for (let row = 0; row < height; row++) {
    const { fields, ending }: CsvRecord = old[row] ?? { fields: [], ending: '' };
    const length = Math.max(fields.length, width, filledWidth(after, row));
    for (let column = 0; column < length; column++) {
      if (sameContent(before, after, row, column)) fields[column] ??= '';
      else fields[column] = quote(fieldText(before, after, row, column), delimiter);
    }
    lines.push(fields.join(delimiter));
    if (row === height - 1 && !form.finalNewline) break;
    // An empty line ending in LF would join a CR before it, and a row would vanish.
    const next = ending || newline;
    lines.push(next === '\n' && lines.at(-1) === '' && lines.at(-2) === '\r' ? '\r' : next);
  }
  return encode(lines.join(''), form.encoding);
}

function filledWidth(sheet: SheetData, row: number): number {
  let width = rowWidth(row, sheet);
  while (width > 0 && (sheet.values[row]?.[width - 1] ?? '') === '' && !formulaAt(sheet, row, width - 1)) width--;
  return width;
}

/** A field cannot hold both a formula and a result, so whichever changed is written. */
function fieldText(before: SheetData, after: SheetData, row: number, column: number): string {
  const formula = formulaAt(after, row, column);
  if (formula && formula !== formulaAt(before, row, column)) return formula;
  return writeField(after.values[row]?.[column] ?? '');
}
