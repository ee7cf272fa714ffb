import { describe, expect, test } from 'vitest';
import { fromWorkbook, toWorkbook } from '../../src/stand-in/workbook.js';
import { done } from '../support/built.js';
import { RULESET_NAMES, tables } from '../support/campaign.js';
import { act, problemsIn, sheetOf } from '../support/interrupting.js';
import {
  doubles,
  expectSameTables,
  FIELD,
  holderColumn,
  marching,
  put,
  RESOLVE,
  scoreColumn,
  skirmish,
  spot,
  UNDO,
} from '../support/skirmish.js';
import { attach } from '../support/spreadsheet.js';

describe.each(RULESET_NAMES)('in %s', (ruleset) => {
  const start = skirmish(ruleset);
  const fought = done(start, RESOLVE).workbook;
  const holder = spot(start, 'Territories', FIELD, holderColumn(ruleset));
  const withFormula = (workbook, tab, place, formula) => {
    const book = fromWorkbook(workbook);
    put(sheetOf(book, tab).formulas, place, formula);
    return book;
  };

  test('a score that is a formula is read by its value, and stays a formula', () => {
    const book = withFormula(start, 'Battles', spot(start, 'Battles', 'B1', scoreColumn(ruleset)), '=1000+250');
    expect(act(book).status).toBe('done');
    expectSameTables(toWorkbook(book), fought);
    expect(sheetOf(book, 'Battles').formulas.flat().filter(Boolean)).toEqual(['=1000+250']);
  });

  test.each([
    ['a battle', start, RESOLVE],
    ['an undo', fought, UNDO],
  ])('%s that would overwrite a formula is refused, and writes nothing', (_, workbook, command) => {
    const book = withFormula(workbook, 'Territories', holder, '=Players!A3');
    expect(problemsIn(act(book, command))).toEqual([expect.stringMatching(`^${holder.address}: .*formula`)]);
    expect(tables(toWorkbook(book), [])).toEqual(tables(workbook, []));
  });

  test('a new battle does not overwrite a formula that waits in the empty row', () => {
    const book = withFormula(marching(ruleset), 'Battles', { row: 2, column: 1 }, '=IF(C2="","",ROW())');
    expect(problemsIn(act(book, { action: 'run-orders' }))).toEqual([expect.stringMatching(/^Battles!A2: .*formula/)]);
  });

  test.each([
    ['=ARRAYFORMULA(Draft!B2:B)', holder.column],
    ['=IFERROR(ArrayFormula(VLOOKUP(A2:A, Draft!A:B, 2, FALSE)), "")', holder.column],
    ['=IMPORTRANGE("key", "Map!A2:H6")', 1],
    ['=SORT(Draft!$A$2:$H)', 1],
    ['={Draft!A2:H6}', 1],
  ])('a cell that is filled by %s is not overwritten', (formula, column) => {
    const book = withFormula(start, 'Territories', { row: 2, column }, formula);
    expect(problemsIn(act(book))).toContainEqual(expect.stringMatching(`^${holder.address}: .*formula in [A-Z]2`));
  });

  test.each(['=SORT(Draft!A2:A)', '=FILTER(Draft!C2:C, Draft!D2:H2)', '=ARRAYFORMULA(VLOOKUP(Z2:Z, Draft!A:H, 2))'])(
    'names that are filled by %s do not stop a write beside them',
    (formula) => expect(act(withFormula(start, 'Territories', { row: 2, column: 1 }, formula)).status).toBe('done'),
  );

  test('a total in a title row does not stop a write below it', () => {
    const titled = { ...start, Territories: [['', 5, 5, 5], ...start.Territories] };
    const book = withFormula(titled, 'Territories', { row: 1, column: holder.column }, '=ARRAYFORMULA(SUM(LEN(A3:A)))');
    expect(problemsIn(act(book))).toEqual([]);
  });

  test('the reply to a phone does not overwrite a formula in Resolve', () => {
    const tick = spot(start, 'Battles', 'B1', 'Resolve');
    const score = spot(start, 'Battles', 'B1', scoreColumn(ruleset));
    const book = withFormula(start, 'Battles', tick, `=${score.cell}>0`);
    put(sheetOf(book, 'Battles').values, tick, true);
    attach(book).edit('Battles', score.row, score.column, 1250);
    expect(sheetOf(book, 'Battles').formulas.flat().filter(Boolean)).toEqual([`=${score.cell}>0`]);
  });

  test('the club’s own columns, formulas and formats are untouched by a battle and its undo', () => {
    const book = fromWorkbook(start);
    for (const sheet of book.sheets) {
      sheet.values = sheet.values.map((cells, r) => cells.flatMap((cell, c) => [cell, r ? '007' : `Ours ${c}`]));
      sheet.maxColumns *= 2;
      sheet.formulas = sheet.values.map((cells, r) => cells.map((_, c) => (r && c % 4 === 1 ? '="007"' : undefined)));
      sheet.styles = sheet.values.map((cells) =>
        cells.map(() => ({ format: '#,##0', background: '#ffeecc', note: 'Ours' })),
      );
    }
    const own = ({ sheets }) =>
      sheets
        .filter(({ name }) => name !== 'Log')
        .map(({ values, ...rest }) => ({ ...rest, values: values.map((cells) => cells.filter((_, c) => c % 2)) }));
    const before = structuredClone(own(book));
    for (const command of [RESOLVE, UNDO]) {
      expect(problemsIn(act(book, command))).toEqual([]);
      expect(own(book)).toEqual(before);
    }
  });
});

test('a grade may be a formula, but a Purse that would be paid into may not', () => {
  const start = doubles();
  const [graded, pursed] = [fromWorkbook(start), fromWorkbook(start)];
  put(sheetOf(graded, 'Grades').formulas, spot(start, 'Grades', 'Clear win', 'Lead'), '=3*100');
  expect(act(graded).status).toBe('done');
  expectSameTables(toWorkbook(graded), done(start, RESOLVE).workbook);
  const purse = spot(start, 'Players', 'Gold', 'Purse');
  put(sheetOf(pursed, 'Players').formulas, purse, '=Bank!A1');
  expect(problemsIn(act(pursed))).toEqual([expect.stringMatching(`^${purse.address}: .*formula`)]);
  expectSameTables(toWorkbook(pursed), start);
});
