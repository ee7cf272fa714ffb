import { decorate } from '../run/outbox.js';
import { PLAIN_TEXT, shielded } from './text.js';
import type { Range } from './workbook.js';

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
  return options.length && options.length <= LONGEST_LIST
    ? warningOnly()
        .requireValueInList([...options], true)
        .build()
    : null;
}

export function dropdownFrom(range: Range): Rule {
  return warningOnly().requireValueInRange(range, true).build();
}

/** Makes a cell ready for one of these answers to be picked in it. */
export function offerAnswers(cell: Range, options: readonly string[]): void {
  // Picking an option types it: `=A` would become a formula, and in any other format 12/7 would become a date.
  const rule = dropdown(options.map((option) => shielded(option) as string));
  decorate(() => cell.setNumberFormat(PLAIN_TEXT).setDataValidation(rule));
}
