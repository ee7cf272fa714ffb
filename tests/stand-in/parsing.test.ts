import { expect, test } from 'vitest';
import { columnLetters, columnNumber, parseA1, toA1 } from '../../src/stand-in/a1.js';
import type { Cell } from '../../src/stand-in/model.js';
import { parseTyped } from '../../src/stand-in/parse-typed.js';

const now = (): number => new Date(2026, 5, 1).getTime();

test.each<[string, Cell]>([
  ['01234', 1234],
  ['1e3', 1000],
  ['50%', 0.5],
  ['1,250', 1250],
  ['$5', 5],
  ['-5', -5],
  ['+5', 5],
  ['(5)', -5],
  ['true', true],
  ['FALSE', false],
  ['3-5', new Date(2026, 2, 5)],
  ['3 5', new Date(2026, 2, 5)],
  ['12/7', new Date(2026, 11, 7)],
  ['May 5', new Date(2026, 4, 5)],
  ['5 May 2024', new Date(2024, 4, 5)],
  ['March 2024', new Date(2024, 2, 1)],
  ['2026-01-02', new Date(2026, 0, 2)],
  ['2026-01-02 3:04 pm', new Date(2026, 0, 2, 15, 4)],
  ['10:30', new Date(1899, 11, 30, 10, 30)],
  ["'01234", '01234'],
  ["''tis", "'tis"],
  ["'=A1", '=A1'],
])('typing %s gives %s', (typed, value) => {
  expect(parseTyped(typed, now)).toEqual({ value });
});

test.each(['', ' ', '-', 'May', 'Round 5', '13/45', '2-30', '1,2', '1e999', 'B7'])('"%s" stays text', (typed) => {
  expect(parseTyped(typed, now)).toEqual({ value: typed });
});

test.each([
  ['=Keep', '=Keep', '#NAME?'],
  ['+1 Attack', '=+1 Attack', '#ERROR!'],
  ['-north', '=-north', '#NAME?'],
])('%s becomes a formula', (typed, formula, value) => {
  expect(parseTyped(typed)).toEqual({ value, formula });
});

test('column letters carry after Z', () => {
  expect([1, 26, 27, 702, 703].map(columnLetters)).toEqual(['A', 'Z', 'AA', 'ZZ', 'AAA']);
  expect(['A', 'z', 'AA', 'ZZ', 'AAA'].map(columnNumber)).toEqual([1, 26, 27, 702, 703]);
});

test.each([
  ['$b$2', 'B2'],
  ['C9:B2', 'B2:C9'],
  ['B:C', 'B1:C1000'],
  ['B2:C', 'B2:C1000'],
  ['2:3', 'A2:Z3'],
  ...['', 'B', 'A0', 'A:2', 'A1:', 'A1:B2:C3'].map((bad) => [bad, undefined]),
])('the notation "%s" means %s', (text = '', meant) => {
  const area = parseA1(text, 1000, 26);
  expect(area && toA1(area)).toBe(meant);
});
