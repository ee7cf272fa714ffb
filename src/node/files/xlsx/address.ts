import type { Area } from '../../../stand-in/model.js';
import { damaged } from '../common/problem.js';

// Rows and columns count from 1 here.
export const LAST_ROW = 1_048_576;
export const LAST_COLUMN = 16_384;

export function columnName(column: number): string {
  const rest = Math.floor((column - 1) / 26);
  return (rest > 0 ? columnName(rest) : '') + String.fromCharCode(65 + ((column - 1) % 26));
}

/** The column of `AB` or `AB12`. */
export function columnNumber(address: string): number {
  let column = 0;
  for (let at = 0; address.charCodeAt(at) >= 65; at++) column = column * 26 + (address.charCodeAt(at) & 31);
  return column;
}

export function cellName(row: number, column: number): string {
  return `${columnName(column)}${row}`;
}

export function areaName({ row, column, rows, columns }: Area): string {
  const first = cellName(row, column);
  return rows * columns === 1 ? first : `${first}:${cellName(row + rows - 1, column + columns - 1)}`;
}

/** Reads `B2`, `B2:C9`, `B:C` or `2:9`. */
export function parseArea(name: string): Area {
  const match = /^([A-Z]{0,3})(\d{0,7})(?::([A-Z]{0,3})(\d{0,7}))?$/i.exec(name.replaceAll('$', ''));
  if (!match) throw damaged(`"${name.slice(0, 40)}" is not a cell address`);
  const [, left = '', top = '', right = left, bottom = top] = match;
  const [row, column] = [Number(top) || 1, columnNumber(left) || 1];
  const [lastRow, lastColumn] = [Number(bottom) || LAST_ROW, columnNumber(right) || LAST_COLUMN];
  return { row, column, rows: lastRow - row + 1, columns: lastColumn - column + 1 };
}

/** The number of a row or cell, which may be left out of the file when it is one more than the last. */
export function position(given: number | undefined, previous: number, limit: number): number {
  const number = given ?? previous + 1;
  if (Number.isInteger(number) && number > previous && number <= limit) return number;
  throw damaged('a sheet has rows or cells out of order');
}

export function quotedSheet(name: string): string {
  return `'${name.replaceAll("'", "''")}'`;
}

/** What is left of `area` outside `hole`. */
export function subtract(area: Area, hole: Area): Area[] {
  const [bottom, right] = [area.row + area.rows, area.column + area.columns];
  const [row, column] = [Math.max(area.row, hole.row), Math.max(area.column, hole.column)];
  const rows = Math.min(bottom, hole.row + hole.rows) - row;
  const columns = Math.min(right, hole.column + hole.columns) - column;
  if (rows <= 0 || columns <= 0) return [area];
  return [
    { ...area, rows: row - area.row },
    { row, rows, column: area.column, columns: column - area.column },
    { row, rows, column: column + columns, columns: right - column - columns },
    { ...area, row: row + rows, rows: bottom - row - rows },
  ].filter((piece) => piece.rows > 0 && piece.columns > 0);
}
