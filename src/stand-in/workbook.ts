/** Between a spreadsheet and its values alone, by sheet name. */

import { lastColumn, lastRow, valueAt } from './grid.js';
import { type Cell, newSheet, type SpreadsheetData } from './model.js';

function copy(cell: Cell | null | undefined): Cell {
  if (cell === null || cell === undefined) return '';
  return typeof cell === 'object' ? new Date(cell.getTime()) : cell;
}

/** Strings are taken as they are: none is parsed, and none becomes a formula. */
export function fromWorkbook(workbook: Record<string, Cell[][]>, name = 'Untitled spreadsheet'): SpreadsheetData {
  const sheets = Object.entries(workbook).map(([sheetName, rows]) => {
    const values = Array.from(rows, (row) => Array.from(row ?? [], copy));
    return newSheet(sheetName, values);
  });
  return { name, sheets };
}

/** Each sheet's data range, or no rows if it is empty. */
export function toWorkbook(book: SpreadsheetData): Record<string, Cell[][]> {
  // Unlike assignment, fromEntries makes an ordinary key of "__proto__".
  return Object.fromEntries(
    book.sheets.map((sheet) => {
      const columns = lastColumn(sheet);
      const readRow = (r: number): Cell[] => {
        const row: Cell[] = [];
        for (let c = 0; c < columns; c++) row.push(copy(valueAt(sheet, r, c)));
        return row;
      };
      return [sheet.name, Array.from({ length: lastRow(sheet) }, (_, r) => readRow(r))];
    }),
  );
}
