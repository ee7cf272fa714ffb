import { expect } from 'vitest';
import { fromWorkbook } from '../../src/stand-in/workbook.js';
import { RESOLVE } from './skirmish.js';
import { execute, scriptOf } from './spreadsheet.js';

/** Runs a command on `book` in place, with no preview. */
export const act = (book, command = RESOLVE, options = {}) =>
  execute(book, 'script', scriptOf(command), options).result;

/** A step's problems as "Sheet!A1: message". */
export const problemsIn = ({ problems = [] }) =>
  problems.map(({ sheet, cell, message }) => `${sheet}!${cell}: ${message}`);

/** The spreadsheet left by a run that died before the first, the last, or `none` of its writes to the tables. */
export function interrupted(workbook, before: 'first' | 'last' | 'none', command = RESOLVE) {
  const { trace } = execute(fromWorkbook(workbook), 'script', scriptOf(command));
  const toTables = (call) => /\.setValues? (?!Log!|Turn Records!)/.test(call);
  const calls = {
    first: trace.findIndex(toTables),
    last: trace.findLastIndex(toTables),
    none: trace.findLastIndex((call) => /\.setValues? Log!/.test(call)),
  };
  const book = fromWorkbook(workbook);
  expect(() => act(book, command, { fail: { at: calls[before] + 1, buffered: 'applied' } })).toThrow();
  return book;
}

export const sheetOf = (book, tab) => book.sheets.find(({ name }) => name === tab);
