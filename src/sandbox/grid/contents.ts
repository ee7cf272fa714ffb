/** What a cell holds and offers. Here `r` and `c` count from 0. */

import { eachCell, valueAt } from '../../stand-in/grid.js';
import type { SheetData, SpreadsheetData } from '../../stand-in/model.js';
import { asText, parseTyped } from '../../stand-in/parse-typed.js';

/** What one would type to get the cell as it is. */
export function typedText(sheet: SheetData, r: number, c: number): string {
  const value = valueAt(sheet, r, c);
  const misread =
    typeof value === 'string' && sheet.styles[r]?.[c]?.format !== '@' && parseTyped(value).value !== value;
  return sheet.formulas[r]?.[c] ?? (misread ? `'${value}` : asText(value));
}

/** The choices in a cell's dropdown. */
export function optionsAt(book: SpreadsheetData, sheet: SheetData, r: number, c: number): string[] {
  const rule = sheet.styles[r]?.[c]?.validation;
  if (rule?.kind !== 'range') return rule?.kind === 'list' ? rule.values : [];
  const source = book.sheets.find(({ name }) => name === rule.sheet);
  const found = new Set<string>();
  if (source) eachCell(rule.area, (row, column) => found.add(asText(valueAt(source, row, column))));
  found.delete('');
  return [...found];
}

export function columnWidth(sheet: SheetData, c: number): number {
  return sheet.hiddenColumns?.includes(c + 1) ? 0 : (sheet.columnWidths[c + 1] ?? 100);
}

/** How many pixels text may spill to the left (-1) or right (1), over empty neighbours. */
export function spill(sheet: SheetData, r: number, c: number, step: 1 | -1): number {
  let room = 0;
  for (let at = c + step; at >= 0 && at < sheet.maxColumns && valueAt(sheet, r, at) === ''; at += step) {
    room += columnWidth(sheet, at);
  }
  return room;
}
