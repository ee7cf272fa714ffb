// Dropdowns and checkboxes.

import { type Grid, isBlank } from '../../tables/cell.js';
import type { Layout } from '../../tables/layout.js';
import type { TableSpec } from '../../tables/schema.js';
import type { Area } from '../../views/drawn-sheet.js';
import { decorate } from '../run/outbox.js';
import { rangeOf, stretches } from './blocks.js';
import { PLAIN_TEXT, shielded } from './text.js';
import type { Range, Workbook } from './workbook.js';

export type Rule = GoogleAppsScript.Spreadsheet.DataValidation;

const LONGEST_LIST = 500;

// Every rule only warns: one that rejects input would make the add-on's own writes throw.
function warningOnly(): GoogleAppsScript.Spreadsheet.DataValidationBuilder {
  return SpreadsheetApp.newDataValidation().setAllowInvalid(true);
}

/** Unlike `insertCheckboxes`, this clears no value. */
export function checkbox(): Rule {
  return warningOnly().requireCheckbox().build();
}

/** No rule, if there are no options or more than Sheets allows. */
export function dropdown(options: readonly string[]): Rule | null {
  if (!options.length || options.length > LONGEST_LIST) return null;
  return warningOnly().requireValueInList(options.slice(), true).build();
}

/** Picking an option types it, so `=A` would become a formula. */
export function dropdownOfNames(names: readonly string[]): Rule | null {
  return dropdown(names.map((name) => shielded(name) as string));
}

export function dropdownFrom(range: Range): Rule {
  return warningOnly().requireValueInRange(range, true).build();
}

/** Makes a cell ready for one of these answers to be picked in it. */
export function offerAnswers(cell: Range, options: readonly string[]): void {
  const rule = dropdownOfNames(options);
  // In any other format, 12/7 would become a date.
  decorate(() => cell.setNumberFormat(PLAIN_TEXT).setDataValidation(rule));
}

/** An unticked checkbox counts as a filled cell, and is read with its sheet. So only a few are put below the last row. */
const SPARE = 10;

export function lastUsed(grid: Grid): number {
  let row = grid.length;
  while (row > 0 && grid[row - 1]?.every(isBlank)) row--;
  return row;
}

/** The areas of a column that need checkboxes, and those with spare ones to remove. A cell that holds text gets none. */
export function checkboxAreas(workbook: Workbook, { tab, headerRow }: Layout, column: number): [Area[], Area[]] {
  const grid = workbook.read(tab);
  const last = Math.min(Math.max(lastUsed(grid), headerRow) + SPARE, workbook.size(tab, 'rows'));
  const fits = (row: number): boolean => {
    const cell = grid[row - 1]?.[column - 1] ?? '';
    return cell === '' || typeof cell === 'boolean';
  };
  const rows = (from: number, to: number): Area => ({ row: from, column, rows: to - from + 1, columns: 1 });
  return [
    stretches(rows(headerRow + 1, last), fits),
    stretches(rows(last + 1, grid.length), (row) => grid[row - 1]?.[column - 1] === false),
  ];
}

/** The row of a column's last tick, if too few spare ones follow the table. */
export function lastOfTooFew(grid: Grid, column: number): number | undefined {
  const row = grid.map((cells) => typeof cells[column - 1]).lastIndexOf('boolean') + 1;
  return row && row < lastUsed(grid) + SPARE / 2 ? row : undefined;
}

/**
 * Gives a column that has checkboxes more of them, once its spare ones run low. Ticks that end in the table's last row
 * may be plain values with no checkbox, so unless the table `hasGrown`, Sheets is asked only when another row is typed.
 */
export function topUpCheckboxes(workbook: Workbook, spec: TableSpec, layout: Layout, hasGrown = true): void {
  const grid = workbook.read(layout.tab);
  const sheet = workbook.sheet(layout.tab);
  for (const [key, column] of layout.places) {
    const lastBox = spec.columns[key]?.kind.input.type === 'tick' && lastOfTooFew(grid, column);
    if (!lastBox || (!hasGrown && lastBox === lastUsed(grid))) continue;
    if (!sheet.getRange(lastBox, column).getDataValidations()[0]?.[0]) continue;
    const [areas] = checkboxAreas(workbook, layout, column);
    for (const area of areas.filter(({ row, rows }) => row + rows - 1 > lastBox))
      decorate(() => rangeOf(sheet, area).setDataValidation(checkbox()));
  }
}
