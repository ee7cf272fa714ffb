import { expect, test } from 'vitest';
import { bareContext } from '../../src/stand-in/bare-context.js';
import { createHost } from '../../src/stand-in/host.js';
import { fromWorkbook, toWorkbook } from '../../src/stand-in/workbook.js';

const AREA = { row: 1, column: 1, rows: 2, columns: 1 };

function hostFor(code, options = {}, sheet = {}) {
  const book = fromWorkbook({ One: [['a', 'b']], Two: [] });
  Object.assign(book.sheets[0], sheet);
  const start = 'const [one, two] = SpreadsheetApp.getActive().getSheets();';
  return createHost(book, bareContext(`function main() { ${start} ${code} } function onEdit() { main(); }`), options);
}

test('a round trip is a sheet’s first read, a read after a write, or a flush with writes waiting', () => {
  const host = hostFor(
    `one.getLastRow(); one.getRange('A1:B5').getValues(); two.getLastRow(); SpreadsheetApp.flush();
     one.getRange('A1:B2').setValue(1); one.getLastRow(); SpreadsheetApp.flush();
     SpreadsheetApp.getUi().alert('Wait'); two.getLastRow();`,
    { onDialog: () => ({ button: 'OK' }) },
  );
  host.run('main');
  expect(host.cost.trips).toBe(5);
  expect(host.cost.ms).toBeCloseTo(150 + 5 * 200 + 4 * 2 + 10 * 0.01 + 4 * 0.025);
});

test('a click ends after six minutes and a trigger after 30 seconds, and catching that does not help', () => {
  const code = "one.getLastRow(); try { two.getLastRow(); } catch {} one.getRange('B1').setValue('late');";
  expect(() => hostFor(code, { pace: 100 }).edit('Two', 1, 1, 'x')).toThrow('maximum execution time');
  expect(() => hostFor(code, { pace: 100 }).run('main')).not.toThrow();
  expect(() => hostFor(code, { pace: 1100 }).run('main')).toThrow('maximum execution time');
});

test.each([
  ["setNumberFormat('@')", { typedColumns: [AREA] }, 'typed columns'],
  ['setDataValidation(null)', { typedColumns: [AREA] }, 'typed columns'],
  ["setValue('x')", { merges: [AREA] }, 'merged cell'],
  ["setValue('x')", { protections: [{ area: AREA, warningOnly: false }] }, 'protected'],
])('%s with %j fails only at the flush, and drops the writes behind it', (call, sheet, message) => {
  const code = `one.getRange('A2').${call}; one.getRange('B1').setValue('lost');
    try { SpreadsheetApp.flush(); } catch (error) { return error.message; }`;
  const host = hostFor(code, {}, sheet);
  expect(host.run('main')).toContain(message);
  expect(toWorkbook(host.book).One).toEqual([['a', 'b']]);
});

test('a lock cannot be let go before a flush', () => {
  const code =
    "const lock = LockService.getScriptLock(); lock.tryLock(1); one.getRange('A1').setValue(1); lock.releaseLock();";
  expect(() => hostFor(code).run('main')).toThrow('flush');
});

test('a page’s script loses what looks like a comment', () => {
  const code = `return HtmlService.createHtmlOutput('<a href="x://é"><script>a="x://y"</script>').getContent();`;
  expect(hostFor(code).run('main')).toBe('<a href="x://?"><script>a="x:</script>');
});

test('a withheld permission refuses its calls, and a trigger cannot ask for it', () => {
  expect(() => hostFor('', { withheld: ['spreadsheets'] }).run('main')).toThrow('do not have permission');
  const asking = hostFor('ScriptApp.requireAllScopes(ScriptApp.AuthMode.FULL);');
  expect(() => asking.edit('Two', 1, 1, 'x')).toThrow('trigger cannot ask');
});
