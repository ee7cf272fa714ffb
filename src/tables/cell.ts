import { tidy } from './spelling.js';
import { shorten } from './words.js';

// biome-ignore lint/style/noRestrictedGlobals: a cell may hold a date, and naming its type reads no clock.
type DateCell = Date;

export type Cell = string | number | boolean | DateCell;
export type Grid = readonly (readonly Cell[])[];

/** The store's clock, and the spreadsheet's time zone. A moment is in milliseconds since 1970, and a local time is "2027-01-07 20:00". */
export interface Calendar {
  now(): number;
  /** It takes a moment in ISO 8601 too. */
  localAt(moment: number | string): string;
  momentOf(local: string): number;
  /** The same time of day, so many days on. Nothing, if there is no such local time as the one given. */
  later(local: string, days: number): string | undefined;
  /** "Thu 7 Jan 2027, 20:00 GMT". */
  inWords(local: string): string;
}

/** The sheets of a spreadsheet, by their names as the tabs spell them. */
export interface Book {
  readonly name: () => string;
  readonly tabs: readonly string[];
  readonly read: (tab: string) => Grid;
  /** Only the store's own reading has one, so nothing that is played again can depend on the time. */
  readonly calendar?: Calendar;
}

const ERROR_VALUE = /^#(REF!|N\/A|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!|ERROR!|SPILL!|CALC!)$/;

export function isDate(cell: Cell): cell is DateCell {
  return typeof cell === 'object';
}

export function isError(cell: Cell): boolean {
  return typeof cell === 'string' && cell[0] === '#' && ERROR_VALUE.test(cell);
}

/** An unticked checkbox is as blank as an empty cell. */
export function isBlank(cell: Cell): boolean {
  if (typeof cell !== 'string' || !cell) return cell === '' || cell === false;
  const first = cell.charCodeAt(0);
  return !(first > 32 && first < 127) && !tidy(cell);
}

export function textOf(cell: Cell): string {
  if (isDate(cell)) return Number.isNaN(cell.getTime()) ? 'a date' : cell.toISOString();
  return typeof cell === 'boolean' ? String(cell).toUpperCase() : String(cell);
}

/** Compares cells as text, because a cell formatted as plain text turns the 3 written to it into "3". */
export function sameCell(a: Cell, b: Cell): boolean {
  return a === b || (isBlank(a) && isBlank(b)) || textOf(a) === textOf(b);
}

export function sameRow(a: readonly Cell[] = [], b: readonly Cell[] = []): boolean {
  return (a.length > b.length ? a : b).every((_, c) => sameCell(a[c] ?? '', b[c] ?? ''));
}

/** A cell's value, for a sentence. */
export function quote(cell: Cell): string {
  if (typeof cell === 'boolean') return cell ? 'ticked' : 'unticked';
  if (isBlank(cell)) return 'blank';
  return isDate(cell) ? `the date ${textOf(cell).slice(0, 10)}` : `"${shorten(textOf(cell), 220)}"`;
}

/** Rows and columns count from 1. */
export function a1(row: number, column: number): string {
  let letters = '';
  for (let rest = column; rest > 0; rest = Math.floor((rest - 1) / 26)) {
    letters = String.fromCharCode(65 + ((rest - 1) % 26)) + letters;
  }
  return letters + row;
}
