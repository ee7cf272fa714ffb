import type { SheetData } from '../../../stand-in/model.js';
import { formulaAt, lookChanges, rowIndexes, rowWidth, sameContent } from '../common/changes.js';
import { Fault } from '../common/problem.js';
import { LAST_COLUMN, LAST_ROW } from './address.js';
import { changedSizes, layoutChanged } from './layout.js';
import { mergesChanged } from './merges.js';
import type { Note } from './notes.js';
import { ValidationChanges } from './validations.js';

export interface SheetChanges {
  before: SheetData;
  after: SheetData;
  /** The rows, from 0 and in order, whose cells or height have changed. */
  rows: number[];
  notes: Note[];
  validations: ValidationChanges;
  /** Whether any value or formula changed, so that results elsewhere may be out of date. */
  content: boolean;
  formulas: boolean;
  any: boolean;
}

export function compareSheets(before: SheetData, after: SheetData): SheetChanges {
  const rows = new Set(changedSizes(before.rowHeights, after.rowHeights).map((number) => number - 1));
  const notes: Note[] = [];
  const validations = new ValidationChanges();
  // Removing a merge clears any formula that it covered.
  let [content, formulas] = [false, mergesChanged(before, after)];
  for (const row of rowIndexes(...[before, after].flatMap((sheet) => [sheet.values, sheet.formulas, sheet.styles]))) {
    const width = rowWidth(row, before, after);
    if (width > LAST_COLUMN || (width > 0 && row >= LAST_ROW)) {
      throw new Fault(
        `cannot hold the sheet ${after.name}, which would pass the last row or column of an .xlsx file. Delete any stray cells at its far end.`,
      );
    }
    for (let column = 0; column < width; column++) {
      const [was, now] = [before.styles[row]?.[column], after.styles[row]?.[column]];
      if (!sameContent(before, after, row, column)) {
        rows.add(row);
        content = true;
        formulas ||= formulaAt(before, row, column) !== formulaAt(after, row, column);
      }
      if (was === now) continue;
      if (!rows.has(row) && lookChanges(was, now).length > 0) rows.add(row);
      if ((was?.note ?? '') !== (now?.note ?? '')) notes.push({ row, column, note: now?.note ?? '' });
      validations.compare(row + 1, column + 1, was?.validation, now?.validation);
    }
  }
  const any =
    rows.size + notes.length > 0 ||
    !validations.isEmpty ||
    layoutChanged(before, after) ||
    mergesChanged(before, after);
  return { before, after, rows: [...rows].sort((a, b) => a - b), notes, validations, content, formulas, any };
}
