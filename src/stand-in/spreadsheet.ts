import { requireEditable, requireSheet } from './access.js';
import { type Execution, refuse } from './execution.js';
import { cellArea, type Place, wholeSheet } from './grid.js';
import { idOf, isLastInSight, newSheet, type SheetData, type SpreadsheetData } from './model.js';
import { flag, integer, number, orNull, service, sheets, text } from './service.js';
import { createSheet, rangeAt } from './sheet.js';
import { requireFreeName, requireRoom } from './structure.js';
import { computersZone } from './time-zone.js';

type Spreadsheet = GoogleAppsScript.Spreadsheet.Spreadsheet;
type Sheet = GoogleAppsScript.Spreadsheet.Sheet;

/** What was selected on each sheet when a script last moved away from it. */
const leftAt = new WeakMap<SheetData, Place['area']>();

function selected({ sheets: all, selection }: SpreadsheetData): Place {
  const sheet = all.find(({ name }) => name === selection?.sheet);
  if (sheet && selection) return { sheet, area: selection.area };
  return { sheet: all.find(({ hidden }) => !hidden) ?? refuse('The spreadsheet has no sheets.'), area: cellArea(1, 1) };
}

export function createSpreadsheet(execution: Execution): Spreadsheet {
  const { book, journal } = execution;

  const read = <T>(get: () => T, subject?: string): T => {
    execution.read(subject);
    return get();
  };
  const select = (sheet: SheetData, area = cellArea(1, 1)): Sheet => {
    if (book.selection) leftAt.set(selected(book).sheet, selected(book).area);
    journal.set(book, 'selection', { sheet: sheet.name, area });
    if (sheet.hidden) journal.set(sheet, 'hidden', false);
    return createSheet(execution, sheet);
  };
  // The signatures below have already refused Google's other overloads.
  const insertSheet = (...args: unknown[]): Sheet => {
    const [name, index] = args as [string, number?];
    execution.write(name);
    const sheet = newSheet(name);
    requireFreeName(book, name);
    requireRoom(book, sheet.maxRows * sheet.maxColumns);
    // Google's page does not say where it goes, so a script that cares about the order must give an index.
    const at = index ?? (book.sheets.length > 0 ? book.sheets.indexOf(selected(book).sheet) + 1 : 0);
    if (at < 0 || at > book.sheets.length) refuse(`The sheet index must be from 0 to ${book.sheets.length}.`);
    book.sheets.splice(at, 0, sheet);
    journal.record(() => {
      if (book.sheets.includes(sheet)) book.sheets.splice(book.sheets.indexOf(sheet), 1);
    });
    return select(sheet);
  };
  const writeTo = (handle: Sheet): SheetData => {
    const sheet = sheets.get(handle);
    execution.write(sheet.name);
    requireSheet(execution, sheet);
    return sheet;
  };
  const deleteSheet = (handle: Sheet): void => {
    const sheet = writeTo(handle);
    requireEditable(execution, sheet, wholeSheet(sheet));
    if (isLastInSight(book, sheet)) refuse("You can't remove all the sheets in a document.");
    const at = book.sheets.indexOf(sheet);
    book.sheets.splice(at, 1);
    journal.record(() => book.sheets.splice(at, 0, sheet));
    if (book.selection?.sheet === sheet.name) journal.set(book, 'selection', undefined);
  };
  const activate = (handle: Sheet, restoreSelection?: boolean): Sheet => {
    const sheet = writeTo(handle);
    return select(sheet, restoreSelection ? leftAt.get(sheet) : undefined);
  };
  const named = (name: string): Sheet | null => {
    const sheet = book.sheets.find((candidate) => candidate.name === name);
    return sheet ? createSheet(execution, sheet) : null;
  };
  const toast = (message: string, title: string = ''): void => {
    execution.write();
    execution.host.toasts.push({ title, text: message });
  };

  return service(execution, 'Spreadsheet', {
    getId: () => read(() => idOf(book)),
    getName: () => read(() => book.name),
    // Typed strings are parsed as they are in this locale.
    getSpreadsheetLocale: () => read(() => 'en_US'),
    getSpreadsheetTimeZone: () => read(() => book.timeZone ?? computersZone()),
    getSheets: () => read(() => execution.realm.Array.from(book.sheets, (sheet) => createSheet(execution, sheet))),
    getSheetByName: [[text], (name) => read(() => named(name), name)],
    insertSheet: [[text], [text, integer], insertSheet],
    deleteSheet: [[sheets.check], deleteSheet],
    getActiveSheet: () => read(() => createSheet(execution, selected(book).sheet)),
    setActiveSheet: [[sheets.check], [sheets.check, flag], activate],
    getActiveRange: () => read(() => rangeAt(execution, selected(book))),
    toast: [[text], [text, text], [text, text, orNull(number)], toast],
  });
}
