import { parseA1 } from './a1.js';
import { canEdit, PROTECTED, requireEditable, requireSheet } from './access.js';
import { type Execution, refuse } from './execution.js';
import { lastColumn, lastRow, type Place, wholeSheet } from './grid.js';
import { type Area, isLastInSight, type Protection as ProtectionData, type SheetData } from './model.js';
import { createRange, createRangeList } from './range.js';
import { type Check, enumeration, flag, integer, listOf, oneOf, positive, service, sheets, text } from './service.js';
import { clear, hideColumns, insertColumns, insertRows, rename, setFrozen } from './structure.js';

type Sheet = GoogleAppsScript.Spreadsheet.Sheet;
type Range = GoogleAppsScript.Spreadsheet.Range;
type Protection = GoogleAppsScript.Spreadsheet.Protection;

export const PROTECTION_TYPES = enumeration<typeof GoogleAppsScript.Spreadsheet.ProtectionType>('ProtectionType', [
  'RANGE',
  'SHEET',
]);

/** A row and column, and then perhaps how many of each. */
const POSITIONS = [2, 3, 4].map((count) => Array<Check>(count).fill(integer));
/** A row or column, and how many. */
const SPAN = [positive, positive];

export function createSheet(execution: Execution, sheet: SheetData): Sheet {
  const { journal } = execution;

  const areaOf = (a1: string): Area => parseA1(a1, sheet.maxRows, sheet.maxColumns) ?? refuse(`Range not found: ${a1}`);
  const read = <T>(get: () => T, ofCells = true): T => {
    execution.read(sheet.name, 0, ofCells ? sheet : undefined);
    requireSheet(execution, sheet);
    return get();
  };
  const write = (change: () => void, area?: Area): Sheet => {
    execution.write(sheet.name);
    requireSheet(execution, sheet);
    if (!canEdit(execution, sheet, area)) execution.rejectAtFlush(PROTECTED);
    if (!execution.dropsWrites) change();
    return self;
  };
  const freeze = (axis: 'rows' | 'columns', count: number): void => {
    write(() => setFrozen(execution, sheet, axis, count));
  };
  const widen = (first: number, count: number, pixels: number): Sheet =>
    write(() => {
      if (first + count - 1 > sheet.maxColumns) refuse('Those columns are out of bounds.');
      for (let at = first; at < first + count; at++) journal.set(sheet.columnWidths, at, pixels);
    });
  const hideSheet = (): void => {
    const { book } = execution;
    if (isLastInSight(book, sheet)) refuse("You can't hide all the sheets in a document.");
    journal.set(sheet, 'hidden', true);
    if (book.selection?.sheet === sheet.name) journal.set(book, 'selection', undefined);
  };
  const hide = (column: number, count: number = 1): void => {
    write(() => hideColumns(execution, sheet, column, count));
  };
  const getRange = (row: number | string, column: number = 1, rows: number = 1, columns: number = 1): Range =>
    rangeAt(execution, { sheet, area: typeof row === 'string' ? areaOf(row) : { row, column, rows, columns } });
  const protectionsOf = (type: GoogleAppsScript.Spreadsheet.ProtectionType): Protection[] => {
    const found = sheet.protections.filter(({ area }) => !area === (type === PROTECTION_TYPES.SHEET));
    return execution.realm.Array.from(found, (data) => createProtection(execution, sheet, data, false));
  };

  const self: Sheet = service(execution, 'Sheet', {
    getName: () => read(() => sheet.name, false),
    setName: [[text], (name) => write(() => rename(execution, sheet, name))],
    getRange: [[text], ...POSITIONS, getRange],
    getRangeList: [[listOf(text)], (a1s) => createRangeList(execution, sheet, a1s.map(areaOf))],
    getDataRange: () => {
      const cells = execution.cellsOf(sheet);
      return getRange(1, 1, lastRow(cells) || 1, lastColumn(cells) || 1);
    },
    getLastRow: () => read(() => lastRow(execution.cellsOf(sheet))),
    getLastColumn: () => read(() => lastColumn(execution.cellsOf(sheet))),
    getFilter: () =>
      read(() => (sheet.filtered ? service(execution, 'Filter', { getRange: () => self.getDataRange() }) : null)),
    getMaxRows: () => read(() => sheet.maxRows),
    getMaxColumns: () => read(() => sheet.maxColumns),
    insertRowsAfter: [SPAN, (after, count) => write(() => insertRows(execution, sheet, after, count))],
    insertColumnsAfter: [SPAN, (after, count) => write(() => insertColumns(execution, sheet, after, count))],
    setFrozenRows: [[integer], (count) => freeze('rows', count)],
    setFrozenColumns: [[integer], (count) => freeze('columns', count)],
    setColumnWidths: [[...SPAN, positive], widen],
    hideColumns: [[positive], SPAN, hide],
    hideSheet: () => write(hideSheet),
    setHiddenGridlines: [[flag], (hidden) => write(() => journal.set(sheet, 'hiddenGridlines', hidden))],
    protect: () => protectSheet(execution, sheet),
    getProtections: [[oneOf(...Object.values(PROTECTION_TYPES))], (type) => read(() => protectionsOf(type))],
    clear: () => write(() => clear(execution, sheet), wholeSheet(sheet)),
  });
  return sheets.add(self, sheet);
}

export function rangeAt(execution: Execution, place: Place): Range {
  return createRange(execution, place, () => createSheet(execution, place.sheet));
}

/** `own` is for the user who has just made the protection, and so may change it. */
function createProtection(execution: Execution, sheet: SheetData, data: ProtectionData, own: boolean): Protection {
  const set = <K extends keyof ProtectionData>(key: K, value: ProtectionData[K]): Protection => {
    execution.write(sheet.name);
    requireSheet(execution, sheet);
    if (!own && !data.warningOnly && !execution.options.owner) refuse(PROTECTED);
    execution.journal.set(data, key, value);
    return self;
  };
  const self: Protection = service(execution, 'Protection', {
    setWarningOnly: [[flag], (warningOnly) => set('warningOnly', warningOnly)],
    setDescription: [[text], (description) => set('description', description)],
  });
  return self;
}

/** A sheet has one protection at most, so a second request returns the first. */
function protectSheet(execution: Execution, sheet: SheetData): Protection {
  execution.write(sheet.name);
  requireSheet(execution, sheet);
  requireEditable(execution, sheet);
  const existing = sheet.protections.find((protection) => !protection.area);
  const data = existing ?? { warningOnly: false, description: '' };
  if (!existing) execution.journal.set(sheet, 'protections', [...sheet.protections, data]);
  return createProtection(execution, sheet, data, true);
}
