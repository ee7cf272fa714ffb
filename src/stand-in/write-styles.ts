/** Changing how cells look. */

import type { Execution } from './execution.js';
import { eachCell, type Place } from './grid.js';
import type { Style } from './model.js';
import { asText } from './parse-typed.js';
import { type Check, enumeration, flag, oneOf, orNull } from './service.js';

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
export const fontWeight: Check = oneOf('bold', 'normal', null);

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

/** Cells that shared a style and get the same setting share the new style, so a long column costs one object. */
export function restyle<T>(
  execution: Execution,
  { sheet, area }: Place,
  at: (r: number, c: number) => T,
  patch: (setting: T, style: Style | undefined) => Style,
): void {
  const made = new Map<T, Map<Style | undefined, Style | undefined>>();
  const styleFor = (setting: T, before: Style | undefined): Style | undefined => {
    const after = made.get(setting) ?? new Map<Style | undefined, Style | undefined>();
    made.set(setting, after);
    if (!after.has(before)) after.set(before, patched(before, patch(setting, before)));
    return after.get(before);
  };
  let last: { setting: T; before: Style | undefined; after: Style | undefined } | undefined;
  eachCell(area, (r, c) => {
    const setting = at(r, c);
    const before = sheet.styles[r]?.[c];
    if (!last || last.setting !== setting || last.before !== before)
      last = { setting, before, after: styleFor(setting, before) };
    execution.journal.put(sheet.styles, r, c, last.after);
  });
}

export function writeStyle(execution: Execution, place: Place, patch: Style): void {
  restyle(
    execution,
    place,
    () => patch,
    () => patch,
  );
}

export function writeFormats(execution: Execution, place: Place, at: (r: number, c: number) => string): void {
  const { sheet, area } = place;
  restyle(execution, place, at, (format) => ({
    format: ['General', AUTOMATIC_FORMAT, ''].includes(format) ? undefined : format,
  }));
  eachCell(area, (r, c) => {
    const value = sheet.values[r]?.[c] ?? '';
    if (typeof value !== 'string' && at(r, c) === '@' && !sheet.formulas[r]?.[c]) {
      execution.journal.put(sheet.values, r, c, asText(value));
    }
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
