/** Putting values into cells, as Sheets would take them, and changing how they look. */

import { toA1 } from './a1.js';
import { type Execution, refuse } from './execution.js';
import { cellArea, eachCell, type Place, valueAt } from './grid.js';
import type { Cell, SheetData, SpreadsheetData, Style, Validation } from './model.js';
import { asText, type Parsed, type PlainText, parsePlain, parseTyped } from './parse-typed.js';
import { isDate } from './realm.js';
import { type Check, enumeration, flag, oneOf, orNull } from './service.js';
import { storedIn } from './time-zone.js';

const MAX_CHARACTERS = 50_000;
const HARSH_READING: PlainText = { showsApostrophe: true, stopsFormula: false };

/** Refuses `undefined`, `NaN` and objects. Sheets would take them, but never as the script meant. */
export const cellValue: Check = (value) =>
  typeof value === 'string' ||
  typeof value === 'boolean' ||
  value === null ||
  Number.isFinite(isDate(value) ? value.getTime() : value);

export function requireShort(value: Cell | null): void {
  if (typeof value === 'string' && value.length > MAX_CHARACTERS) {
    refuse(`Your input contains more than the maximum of ${MAX_CHARACTERS} characters in a single cell.`);
  }
}

export function interpret(execution: Execution, value: Cell, format: string | undefined): Parsed {
  const { plainText = HARSH_READING, now } = execution.options;
  const isTyped = typeof value === 'string';
  if (format === '@') return isTyped ? parsePlain(value, plainText) : { value: asText(value) };
  const parsed = isTyped ? parseTyped(value, now) : { value };
  return typeof parsed.value === 'object' ? { value: storedIn(execution.book, parsed.value, isTyped) } : parsed;
}

function accepts(book: SpreadsheetData, validation: Validation, value: Cell): boolean {
  if (validation.kind === 'checkbox') return typeof value === 'boolean';
  const shown = asText(value);
  if (validation.kind === 'list') return validation.values.includes(shown);
  const source = book.sheets.find((sheet) => sheet.name === validation.sheet);
  if (!source) return false;
  let found = false;
  eachCell(validation.area, (r, c) => {
    found ||= asText(valueAt(source, r, c)) === shown;
  });
  return found;
}

/** Stores a parsed value, or returns the complaint of the validation that rejects it. */
export function store(
  execution: Execution,
  sheet: SheetData,
  r: number,
  c: number,
  parsed: Parsed,
): string | undefined {
  const validation = sheet.styles[r]?.[c]?.validation;
  if (validation?.rejects && parsed.value !== '' && !accepts(execution.book, validation, parsed.value)) {
    const cell = toA1(cellArea(r + 1, c + 1));
    return `The data you entered in cell ${cell} violates the data validation rules set on this cell.`;
  }
  if (parsed.value !== (sheet.values[r]?.[c] ?? '')) execution.journal.put(sheet.values, r, c, parsed.value);
  execution.journal.put(sheet.formulas, r, c, parsed.formula);
  return undefined;
}

/** A rejected cell ends the write there: the cells before it stay, and the rest are dropped. */
export function writeValues(execution: Execution, place: Place, at: (r: number, c: number) => Cell | null): void {
  const { sheet, area } = place;
  eachCell(area, (r, c) => requireShort(at(r, c)));
  let complaint: string | undefined;
  eachCell(area, (r, c) => {
    complaint ??= store(execution, sheet, r, c, interpret(execution, at(r, c) ?? '', sheet.styles[r]?.[c]?.format));
  });
  if (complaint) execution.rejectAtFlush(complaint);
}

type BorderStyle = GoogleAppsScript.Spreadsheet.BorderStyle;
type Side = boolean | null;
export type BorderArguments = [Side, Side, Side, Side, Side, Side, (string | null)?, (BorderStyle | null)?];

export const AUTOMATIC_FORMAT = '0.###############';

export const BORDER_STYLES = enumeration<typeof GoogleAppsScript.Spreadsheet.BorderStyle>('BorderStyle', [
  'DOTTED',
  'DASHED',
  'SOLID',
  'SOLID_MEDIUM',
  'SOLID_THICK',
  'DOUBLE',
]);

export const colour: Check = orNull(
  (value) => typeof value === 'string' && /^(#[\da-f]{3}|#[\da-f]{6}|white|black)$/i.test(value),
);

const SIDES: Check[] = Array(6).fill(orNull(flag));
export const BORDER_SIGNATURES: Check[][] = [SIDES, [...SIDES, colour, oneOf(null, ...Object.values(BORDER_STYLES))]];

export function toHex(css: string | null): string | undefined {
  if (css === null) return undefined;
  const lower = css.toLowerCase();
  if (!lower.startsWith('#')) return lower === 'white' ? '#ffffff' : '#000000';
  return lower.length === 4 ? lower.replace(/\w/g, '$&$&') : lower;
}

/** A style with some parts replaced, or none if nothing is left of it. */
export function patched(style: Style | undefined, patch: Style): Style | undefined {
  const parts = Object.entries({ ...style, ...patch }).filter(([, part]) => part !== undefined);
  return parts.length > 0 ? Object.fromEntries(parts) : undefined;
}

/** Caches a change, so that cells which shared a style object still share one. */
export function sharing<K, V>(change: (from: K) => V): (from: K) => V {
  const made = new Map<K, V>();
  return (from) => {
    if (!made.has(from)) made.set(from, change(from));
    return made.get(from) as V;
  };
}

/** Cells that shared a style and get the same setting share the new style, so a long column costs one object. */
export function restyle<T>(
  execution: Execution,
  { sheet, area }: Place,
  at: (r: number, c: number) => T,
  patch: (setting: T, style: Style | undefined) => Style,
): void {
  const changeFor = sharing((setting: T) => sharing((before?: Style) => patched(before, patch(setting, before))));
  eachCell(area, (r, c) => execution.journal.put(sheet.styles, r, c, changeFor(at(r, c))(sheet.styles[r]?.[c])));
}

export function writeStyle({ journal }: Execution, { sheet, area }: Place, patch: Style): void {
  const change = sharing((before?: Style) => patched(before, patch));
  eachCell(area, (r, c) => journal.put(sheet.styles, r, c, change(sheet.styles[r]?.[c])));
}

export function writeFormat(execution: Execution, place: Place, format: string): void {
  const { sheet, area } = place;
  writeStyle(execution, place, { format: ['General', AUTOMATIC_FORMAT, ''].includes(format) ? undefined : format });
  if (format !== '@') return;
  eachCell(area, (r, c) => {
    const value = sheet.values[r]?.[c] ?? '';
    if (typeof value !== 'string' && !sheet.formulas[r]?.[c]) execution.journal.put(sheet.values, r, c, asText(value));
  });
}

export function writeBorders(execution: Execution, place: Place, args: BorderArguments): void {
  const [top, left, bottom, right, vertical, horizontal, css = null, style] = args;
  const { row, column, rows, columns } = place.area;
  const thick = style === BORDER_STYLES.SOLID_MEDIUM || style === BORDER_STYLES.SOLID_THICK;
  const line = { colour: toHex(css) ?? '#000000', thick };
  // One bit for each edge of the range that the cell lies on.
  const edgesAt = (r: number, c: number): number =>
    (r === row - 1 ? 1 : 0) |
    (c === column - 1 ? 2 : 0) |
    (r === row + rows - 2 ? 4 : 0) |
    (c === column + columns - 2 ? 8 : 0);
  restyle(execution, place, edgesAt, (edges, before) => {
    const borders = { ...before?.borders };
    const draw = (side: keyof typeof borders, wanted: Side): void => {
      if (wanted) borders[side] = line;
      else if (wanted === false) delete borders[side];
    };
    draw('top', edges & 1 ? top : horizontal);
    draw('left', edges & 2 ? left : vertical);
    draw('bottom', edges & 4 ? bottom : horizontal);
    draw('right', edges & 8 ? right : vertical);
    return { borders: Object.keys(borders).length > 0 ? borders : undefined };
  });
}
