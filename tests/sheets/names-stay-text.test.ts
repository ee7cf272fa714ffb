import { describe, expect, test } from 'vitest';
import { fromWorkbook, toWorkbook } from '../../src/stand-in/workbook.js';
import { edit, RULESET_NAMES, records, row } from '../support/campaign.js';
import { READINGS } from '../support/club.js';
import { act, sheetOf } from '../support/interrupting.js';
import {
  BORDER_PRINCES,
  doubles,
  expectSameTables,
  FIELD,
  holderColumn,
  marching,
  put,
  RESOLVE,
  SCORES,
  skirmish,
  spot,
  UNDO,
} from '../support/skirmish.js';

const PAIRS = [
  ['3-5', '12/7'],
  ['007', 'TRUE'],
  ['=Tower', "'Eadbutt Hill"],
];
// The reading matters only where a cell is formatted as plain text.
const CELLS = [
  { format: 'General', plainText: READINGS[0] },
  ...READINGS.map((plainText) => ({ format: '@', plainText })),
];
const NAME_COLUMNS = [
  'Territory',
  'Adjacent',
  'Target',
  'Route',
  'From',
  'To',
  'HQ',
  'Attacker',
  'Attacked By',
  'Result',
  'Row',
  'Before',
  'After',
];

function formatted(workbook, format) {
  const book = fromWorkbook(workbook);
  for (const sheet of book.sheets) {
    const styles = sheet.values[0].map((header) => (NAME_COLUMNS.includes(header) ? { format } : undefined));
    sheet.styles = Array.from({ length: 40 }, () => [...styles]);
  }
  return book;
}

const formulasIn = (book) => book.sheets.flatMap(({ formulas }) => formulas.flat()).filter(Boolean);
const formatsIn = (book, tab) =>
  sheetOf(book, tab).styles.map((styles) => styles.map((style) => style?.format ?? 'General'));

describe.each(CELLS)('in cells of format $format, under $plainText', ({ format, plainText }) => {
  const go = (book, command) => expect(act(book, command, { plainText })).toMatchObject({ status: 'done' });

  describe.each(RULESET_NAMES)('in %s', (ruleset) => {
    test.each(
      PAIRS.flatMap(([a, b]) => [
        [a, b],
        [b, a],
      ]),
    )('%s is unchanged through orders, a battle, the Log and undo', (field, refuge) => {
      const start = marching(ruleset, field, refuge);
      const book = formatted(start, format);
      const formats = formatsIn(book, 'Battles');
      go(book, { action: 'run-orders' });
      for (const [column, value] of Object.entries(SCORES[ruleset]))
        put(sheetOf(book, 'Battles').values, spot(toWorkbook(book), 'Battles', 'B1', column), value);
      go(book, RESOLVE);

      const fought = toWorkbook(book);
      expect(row(fought, 'Battles', 'B1').Territory).toBe(field);
      expect(row(fought, 'Territories', field)[holderColumn(ruleset)]).toBe('Red');
      expect(records(fought, 'Log')).toContainEqual(expect.objectContaining({ Row: field, After: 'Red' }));
      if (ruleset === BORDER_PRINCES) {
        expect(row(fought, 'Banners', 'Blue 1').Territory).toBe(refuge);
        expect(records(fought, 'Log')).toContainEqual(expect.objectContaining({ Before: field, After: refuge }));
      }
      expect(formulasIn(book)).toEqual([]);

      go(book, UNDO);
      go(book, UNDO);
      expectSameTables(toWorkbook(book), start);
      expect(formulasIn(book)).toEqual([]);
      expect(formatsIn(book, 'Battles')).toEqual(formats);
    });
  });

  test.each(PAIRS.flat())('a doubles partner called %s is unchanged through a battle, a rename and undo', (partner) => {
    const start = edit(doubles(FIELD, partner), { 'Battles/B1': { Attacker: `${partner}; Red` } });
    const book = formatted(start, format);
    go(book, RESOLVE);
    go(book, { action: 'rename', from: 'Red', to: 'Rose' });
    const renamed = toWorkbook(book);
    expect(row(renamed, 'Territories', FIELD).Owner).toBe(partner);
    expect(row(renamed, 'Battles', 'B1')).toMatchObject({
      Attacker: `${partner}; Rose`,
      'Attacked By': `${partner}; Rose`,
    });
    expect(formulasIn(book)).toEqual([]);
    go(book, UNDO);
    go(book, UNDO);
    expectSameTables(toWorkbook(book), start);
  });

  test.each(['=1+1', '+1 Attack', '-', "''", '1e3', '50%', 'May 5'])(
    'a territory can be renamed %s, and back',
    (to) => {
      const start = skirmish(BORDER_PRINCES, 'Ford');
      const book = formatted(start, format);
      go(book, { action: 'rename', from: 'Ford', to });
      expect(row(toWorkbook(book), 'Banners', 'Blue 1').Territory).toBe(to);
      expect(formulasIn(book)).toEqual([]);
      go(book, UNDO);
      expectSameTables(toWorkbook(book), start);
    },
  );
});
