import { expect, test } from 'vitest';
import { bareContext } from '../../src/stand-in/bare-context.js';
import { createHost } from '../../src/stand-in/host.js';
import { fromWorkbook } from '../../src/stand-in/workbook.js';
import { scripted } from './scripted.js';

const THREE_WRITES = `sheet.getRange('A1').setValue(1); SpreadsheetApp.flush();
  sheet.getRange('B1').setValue(2); sheet.getRange('C1').setValue(3);`;

test('each execution starts with fresh globals and nothing from Node', () => {
  const load = bareContext('var n = 0; function main() { return [++n, typeof setTimeout, typeof URL]; }');
  const host = createHost(fromWorkbook({ Data: [] }), load);
  host.run('main');
  expect(host.run('main')).toEqual([1, 'undefined', 'undefined']);
  expect(() => host.run('absent')).toThrow('Script function not found: absent');
});

test('dates, arrays and errors belong to the script, and stored dates to the host', () => {
  const { run, sheet } = scripted();
  const checks = run(`const values = sheet.getRange('A1').setValue(new Date(5)).getValues();
    let error;
    try { sheet.getRange(0, 0); } catch (thrown) { error = thrown; }
    [values instanceof Array, values[0] instanceof Array, values[0][0] instanceof Date, error instanceof Error]`);
  expect(checks).toEqual([true, true, true, true]);
  expect(sheet.values[0]?.[0]).toBeInstanceOf(Date);
});

test('the clock and chance can be pinned', () => {
  const { run } = scripted([[new Date(9)]], { now: () => 7, random: () => 0.25 });
  expect(run('[Date.now(), +new Date(), +new Date(3), Math.random(), Math.floor(1.5)]')).toEqual([7, 7, 3, 0.25, 1]);
  expect(run(`sheet.getRange('A1').getValue() instanceof Date`)).toBe(true);
});

test('calls are counted and traced for the latest execution, and making a range is free', () => {
  const seen: number[] = [];
  const { host, run } = scripted([[1, 2]]);
  run(THREE_WRITES);
  host.options.onCall = (index) => seen.push(index);
  run(`sheet.getDataRange().getValues(); sheet.getRangeList(['A2', 'C2:C3']).clearContent(); SpreadsheetApp.flush()`);
  expect(host.calls).toEqual({ reads: 2, writes: 2, cellsRead: 3, cellsWritten: 3 });
  expect(host.trace).toEqual([
    'Spreadsheet.getSheets',
    'Range.getValues Data!A1:C1',
    'RangeList.clearContent Data!A2,C2:C3',
    'SpreadsheetApp.flush',
  ]);
  expect(seen).toEqual([1, 2, 3, 4]);
});

test.each([
  ['applied', [[1, 2]]],
  ['lost', [[1]]],
] as const)('a killed run leaves its unflushed writes %s', (buffered, expected) => {
  const { run, rows } = scripted([], { fail: { at: 5, buffered } });
  expect(() => run(THREE_WRITES)).toThrow('Exceeded');
  expect(rows()).toEqual(expected);
});

test('a killed run can neither show a dialog nor end well by catching the error', () => {
  const { host, run } = scripted([], { fail: { at: 2, buffered: 'applied' }, onDialog: () => ({ button: 'OK' }) });
  expect(() => run(`try { sheet.getName(); } catch { SpreadsheetApp.getUi().alert('Sorry'); }`)).toThrow('Exceeded');
  expect(() => run('try { sheet.getName(); } catch {}')).toThrow('Exceeded');
  expect(host.dialogs).toEqual([]);
});

test('a run goes on after a call that fails once', () => {
  const { run, rows } = scripted([], { fail: { at: 5, buffered: 'lost', mode: 'once' } });
  run(`try { ${THREE_WRITES} } catch { sheet.getRange('D1').setValue(4); }`);
  expect(rows()).toEqual([[1, '', '', 4]]);
});

test('an ordinary exception keeps what was written', () => {
  const { run, rows } = scripted([], { fail: { at: 99, buffered: 'lost' } });
  expect(() => run(`${THREE_WRITES} throw new Error('Mine')`)).toThrow('Mine');
  expect(rows()).toEqual([[1, 2, 3]]);
});

test('every kind of write can be lost, wherever the run is killed', () => {
  const code = `sheet.getRange('A1:C3').setValue('=x').setNumberFormat('@').setNote('n').activate();
    sheet.insertRowsAfter(1, 2).insertColumnsAfter(1, 2).setName('Other').setColumnWidths(1, 2, 9);
    sheet.setFrozenRows(1); sheet.protect().setWarningOnly(true); sheet.clear();
    book.insertSheet('New'); sheet.hideSheet(); book.deleteSheet(sheet); SpreadsheetApp.flush();`;
  const whole = scripted([[1, 2], [3]]);
  const before = structuredClone(whole.host.book);
  whole.run(code);
  expect(whole.host.trace).toHaveLength(17);
  for (let at = 1; at <= whole.host.trace.length; at++) {
    const { host, run } = scripted([[1, 2], [3]], { fail: { at, buffered: 'lost' } });
    expect(() => run(code)).toThrow('Exceeded');
    expect(host.book).toEqual(before);
  }
});
