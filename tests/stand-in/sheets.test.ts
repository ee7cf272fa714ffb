import { expect, test } from 'vitest';
import { scripted } from './scripted.js';

const LIST_FROM_DATA = `book.insertSheet('Form').getRange('A1').setDataValidation(
  SpreadsheetApp.newDataValidation().requireValueInRange(sheet.getRange('A1:A2')).build());`;

test.each([
  ['sheet.appendRow([1])', 'the stand-in has no Sheet.appendRow'],
  ['SpreadsheetApp.BorderStyle.WAVY', 'the stand-in has no BorderStyle.WAVY'],
  [`sheet.getRange('1', 1)`, 'method signature'],
  ['sheet.getRange(1.5, 1)', 'method signature'],
  ['sheet.getName(1)', 'method signature'],
  ['sheet.getRange(1, 1).setValue(undefined)', 'method signature'],
  ['sheet.getRange(1, 1).setValues([1])', 'method signature'],
  [`sheet.getRange(1, 1).setBackground('#12')`, 'method signature'],
  ['sheet.getRange(2, 1, 0, 1)', 'at least 1'],
  ['sheet.getRange(1000, 1, 2, 1)', 'outside the dimensions'],
  [`sheet.getRange('AA1')`, 'outside the dimensions'],
  ['sheet.getRangeList([])', 'at least one'],
  [`sheet.getRange('A1:B2').setValues([[1, 2]])`, 'number of rows'],
  [`sheet.getRange('A1:B2').setNotes([['', ''], ['']])`, 'number of columns'],
  [`sheet.getRange('A1').setValue('x'.repeat(50001))`, '50000 characters'],
  ['sheet.insertRowsAfter(1000, 400000)', '10000000 cells'],
  ['sheet.insertRowsAfter(1001, 1)', 'out of bounds'],
  ['sheet.setFrozenRows(1000)', 'can be frozen'],
  [`book.insertSheet('DATA')`, 'already exists'],
  ['book.deleteSheet(sheet)', 'all the sheets'],
  [`book.insertSheet('New'); const cell = sheet.getRange('A1'); book.deleteSheet(sheet); cell.getValue()`, 'deleted'],
  [`SpreadsheetApp.newDataValidation().requireValueInList(Array(501).fill('a'))`, '500 items'],
])('%s is refused', (code, message) => {
  expect(() => scripted().run(code)).toThrow(message);
});

test('a new sheet goes after the active one unless given an index, and becomes active', () => {
  const { run } = scripted();
  run(`book.insertSheet('First', 0); book.insertSheet('Second')`);
  expect(run('book.getSheets().map((each) => each.getName())')).toEqual(['First', 'Second', 'Data']);
  expect(run('book.getActiveRange().getSheet().getName()')).toBe('Second');
});

test('a range validation follows its source through a rename and an insertion', () => {
  const { host, run } = scripted();
  run(`${LIST_FROM_DATA} sheet.setName('Lists').insertRowsAfter(1, 2)`);
  expect(host.book.sheets[1]?.styles[0]?.[0]?.validation).toMatchObject({ sheet: 'Lists', area: { row: 1, rows: 4 } });
});

test('inserted cells push the rest along and inherit the style before them, notes apart', () => {
  const { run, rows, sheet } = scripted([
    [1, 2],
    [3, 4],
  ]);
  run(`sheet.getRange('A1').setFontSize(8).setNote('Mine'); sheet.insertRowsAfter(1, 1).insertColumnsAfter(1, 1)`);
  expect(rows()).toEqual([
    [1, '', 2],
    ['', '', ''],
    [3, '', 4],
  ]);
  expect([sheet.styles[0]?.[1], sheet.styles[1]?.[0]]).toEqual([{ size: 8 }, { size: 8 }]);
  expect([sheet.maxRows, sheet.maxColumns]).toEqual([1001, 27]);
});

test('rows cannot be inserted under a filter', () => {
  const { run, sheet } = scripted();
  sheet.filtered = true;
  expect(() => run('sheet.insertRowsAfter(1000, 1)')).toThrow('filter');
});

test('clearing a sheet leaves its notes', () => {
  const { run, rows, sheet } = scripted([[1]]);
  run(`sheet.getRange('A1').setWrap(true).setNote('Stays'); sheet.clear()`);
  expect(rows()).toEqual([]);
  expect(sheet.styles).toEqual([[{ note: 'Stays' }]]);
});

test('a sheet can be hidden, unless it is the last in sight, and going to it shows it again', () => {
  const { run, host } = scripted();
  expect(() => run('sheet.hideSheet()')).toThrow('hide all');
  expect(run("book.insertSheet('Other', 1).hideSheet().hideSheet(); book.getActiveSheet().getName()")).toBe('Data');
  expect(host.book.sheets.map(({ hidden }) => !!hidden)).toEqual([false, true]);
  expect(() => run('sheet.hideSheet()')).toThrow('hide all');
  expect(() => run('book.deleteSheet(sheet)')).toThrow('remove all');
  run("book.setActiveSheet(book.getSheetByName('Other'))");
  expect(host.book.sheets[1]?.hidden).toBe(false);
});
