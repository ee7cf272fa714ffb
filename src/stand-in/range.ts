import { beginWrite, type Change, canEdit, describe, requirePlace } from './access.js';
import { type Execution, refuse } from './execution.js';
import { cellArea, overlap, type Place, valueAt } from './grid.js';
import type { Area, Cell, SheetData, Style } from './model.js';
import { asText } from './parse-typed.js';
import { flag, gridOf, type Members, oneOf, orNull, positive, ranges, rules, service, text } from './service.js';
import { breakApart, merge } from './structure.js';
import { momentIn } from './time-zone.js';
import { createRule } from './validation.js';
import {
  AUTOMATIC_FORMAT,
  BORDER_SIGNATURES,
  type BorderArguments,
  cellValue,
  colour,
  restyle,
  toHex,
  writeBorders,
  writeFormat,
  writeStyle,
  writeValues,
} from './write-cells.js';

type Range = GoogleAppsScript.Spreadsheet.Range;
type RangeList = GoogleAppsScript.Spreadsheet.RangeList;
type TextFinder = GoogleAppsScript.Spreadsheet.TextFinder;
type Rule = GoogleAppsScript.Spreadsheet.DataValidation;

const background = (css: string | null): Style => ({ background: toHex(css) });
const fontColour = (css: string | null): Style => ({ colour: toHex(css) });
const alignment = (align: Style['align'] | 'normal' | null): Style => ({
  align: align === null || align === 'normal' ? undefined : align,
});
const note = (text: string | null): Style => ({ note: text || undefined });
const validation = (rule: Rule | null): Style => ({ validation: rule ? rules.get(rule) : undefined });

/** Looks up a script's array by the sheet's own indices, once it is known to fit the range. */
function laidOver<T>(area: Area, grid: T[][]): (r: number, c: number) => T {
  const mismatch = (what: string, given: number, wanted: number): never =>
    refuse(`The number of ${what} in the data (${given}) does not match the number in the range (${wanted}).`);
  if (grid.length !== area.rows) mismatch('rows', grid.length, area.rows);
  for (const row of grid) if (row.length !== area.columns) mismatch('columns', row.length, area.columns);
  return (r, c) => grid[r - area.row + 1]?.[c - area.column + 1] as T;
}

/** Counts one write and makes it in each place, unless it is rejected. Gives the object that was called. */
type Write<T> = (change: Change, make: (place: Place) => void) => T;

/** The methods that a range and a list of ranges both have. */
interface Shared<T> {
  clearContent(): T;
  setNumberFormat(format: string): T;
  setBackground(css: string | null): T;
  setFontWeight(name: string | null): T;
  setVerticalAlignment(at: Style['valign'] | null): T;
  setBorder(...args: BorderArguments): T;
}

function sharedMembers<T>(execution: Execution, write: Write<T>): Members<Shared<T>> {
  const style = (patch: Style): T => write('look', (place) => writeStyle(execution, place, patch));
  const format = (code: string): T => write('format or validation', (place) => writeFormat(execution, place, code));
  const border = (...args: BorderArguments): T => write('look', (place) => writeBorders(execution, place, args));
  return {
    clearContent: () => write('values', (place) => writeValues(execution, place, () => '')),
    setNumberFormat: [[text], format],
    setBackground: [[colour], (css) => style(background(css))],
    setFontWeight: [[oneOf('bold', 'normal', null)], (name) => style({ bold: name === 'bold' || undefined })],
    setVerticalAlignment: [[oneOf('top', 'middle', 'bottom', null)], (at) => style({ valign: at ?? undefined })],
    setBorder: [...BORDER_SIGNATURES, border],
  };
}

export function createRangeList(execution: Execution, sheet: SheetData, areas: Area[]): RangeList {
  if (areas.length === 0) refuse('Ranges must have at least one range.');
  for (const area of areas) requirePlace(execution, { sheet, area });
  const write: Write<RangeList> = (change, make) => {
    if (beginWrite(execution, sheet, areas, change)) for (const area of areas) make({ sheet, area });
    return self;
  };
  const setValue = (value: Cell | null): RangeList =>
    write('values', (place) => {
      if (sheet.filtered) refuse('The stand-in does not know whether one value reaches rows that a filter hides.');
      writeValues(execution, place, () => value);
    });
  const self: RangeList = service(execution, 'RangeList', {
    ...sharedMembers(execution, write),
    setValue: [[cellValue], setValue],
  });
  return self;
}

/** `parent` makes the range's sheet. It is passed in because sheet.ts imports this file. */
export function createRange(
  execution: Execution,
  place: Place,
  parent: () => GoogleAppsScript.Spreadsheet.Sheet,
): Range {
  requirePlace(execution, place);
  const { sheet, area } = place;

  const read = <T>(get: () => T, cells = 0, ofCells = true): T => {
    execution.read(describe(place), cells, ofCells ? sheet : undefined);
    requirePlace(execution, place);
    return get();
  };
  // A range knows its own address, so asking for that is no trip to the server.
  const address = <T>(get: () => T): T => read(get, 0, false);
  const readGrid = <T>(at: (r: number, c: number) => T): T[][] =>
    read(() => {
      const grid = new execution.realm.Array<T[]>(area.rows);
      for (let r = 0; r < area.rows; r++) {
        const row = new execution.realm.Array<T>(area.columns);
        for (let c = 0; c < area.columns; c++) row[c] = at(area.row - 1 + r, area.column - 1 + c);
        grid[r] = row;
      }
      return grid;
    }, area.rows * area.columns);
  const scriptValue = (r: number, c: number): Cell => {
    const value = valueAt(execution.cellsOf(sheet), r, c);
    return typeof value === 'object' ? new execution.realm.Date(momentIn(execution.book, value)) : value;
  };
  const scriptFormat = (r: number, c: number): string => {
    const format = sheet.styles[r]?.[c]?.format ?? AUTOMATIC_FORMAT;
    return format === '@' ? (execution.options.plainFormat ?? '@STRING@') : format;
  };
  const write: Write<Range> = (change, make) => {
    if (beginWrite(execution, sheet, [area], change)) make(place);
    return self;
  };
  const style = (patch: Style, change: Change = 'look'): Range =>
    write(change, () => writeStyle(execution, place, patch));
  const styleEach = <T>(grid: T[][], patch: (setting: T) => Style): Range =>
    write('look', () => restyle(execution, place, laidOver(area, grid), patch));
  const merges = (): Area[] => sheet.merges?.filter((merge) => overlap(merge, area)) ?? [];
  const rangeAt = (other: Area): Range => createRange(execution, { sheet, area: other }, parent);
  const setValues = (values: (Cell | null)[][]): Range =>
    write('values', () => writeValues(execution, place, laidOver(area, values)));

  const self: Range = service(execution, 'Range', {
    ...sharedMembers(execution, write),
    getValue: () => read(() => scriptValue(area.row - 1, area.column - 1), 1),
    getValues: () => readGrid(scriptValue),
    getFormulas: () => readGrid((r, c) => execution.cellsOf(sheet).formulas[r]?.[c] ?? ''),
    getNumberFormats: () => readGrid(scriptFormat),
    getBackgrounds: () => readGrid((r, c) => sheet.styles[r]?.[c]?.background ?? '#ffffff'),
    getNotes: () => readGrid((r, c) => sheet.styles[r]?.[c]?.note ?? ''),
    getDataValidations: () =>
      readGrid((r, c) => {
        const found = sheet.styles[r]?.[c]?.validation;
        return found ? createRule(execution, found) : null;
      }),
    getMergedRanges: () => read(() => execution.realm.Array.from(merges(), rangeAt)),
    merge: () => write('look', () => merge(execution, place)),
    breakApart: () => write('look', () => breakApart(execution, place)),
    canEdit: () => read(() => canEdit(execution, sheet, area)),
    getSheet: () => address(parent),
    getRow: () => address(() => area.row),
    getColumn: () => address(() => area.column),
    getNumRows: () => address(() => area.rows),
    getNumColumns: () => address(() => area.columns),
    createTextFinder: [[text], (sought) => createTextFinder(execution, place, sought, rangeAt)],
    activate: () => {
      execution.write(describe(place));
      requirePlace(execution, place);
      execution.journal.set(execution.book, 'selection', { sheet: sheet.name, area: { ...area } });
      if (sheet.hidden) execution.journal.set(sheet, 'hidden', false);
      return self;
    },
    setValue: [[cellValue], (value: Cell | null) => write('values', () => writeValues(execution, place, () => value))],
    setValues: [[gridOf(cellValue)], setValues],
    setBackgrounds: [[gridOf(colour)], (grid) => styleEach(grid, background)],
    setFontColors: [[gridOf(colour)], (grid: (string | null)[][]) => styleEach(grid, fontColour)],
    setFontSize: [[positive], (size) => style({ size })],
    setHorizontalAlignment: [[oneOf('left', 'center', 'right', 'normal', null)], (align) => style(alignment(align))],
    setWrap: [[flag], (wrap) => style({ wrap: wrap || undefined })],
    setNote: [[orNull(text)], (words) => style(note(words))],
    setNotes: [[gridOf(orNull(text))], (grid) => styleEach(grid, note)],
    setDataValidation: [[orNull(rules.check)], (rule) => style(validation(rule), 'format or validation')],
    clearDataValidations: () => style(validation(null), 'format or validation'),
  });
  return ranges.add(self, place);
}

/** Ignores letter case, as Google's does unless told otherwise. */
function createTextFinder(execution: Execution, place: Place, sought: string, at: (area: Area) => Range): TextFinder {
  if (sought === '') refuse('The text to find must not be empty.');
  const { sheet, area } = place;
  const lower = sought.toLowerCase();
  let entire = false;
  let next = 0;
  const matchEntire = (wanted: boolean): TextFinder => {
    entire = wanted;
    return self;
  };
  const self: TextFinder = service(execution, 'TextFinder', {
    matchEntireCell: [[flag], matchEntire],
    findNext: () => {
      execution.read(describe(place), 0, sheet);
      requirePlace(execution, place);
      while (next < area.rows * area.columns) {
        const row = area.row + Math.floor(next / area.columns);
        const column = area.column + (next % area.columns);
        const shown = asText(valueAt(sheet, row - 1, column - 1)).toLowerCase();
        next++;
        if (entire ? shown === lower : shown.includes(lower)) return at(cellArea(row, column));
      }
      return null;
    },
  });
  return self;
}
