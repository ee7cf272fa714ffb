// What executions that overlap, and spreadsheets under one add-on, see of one another.
import { expect, test } from 'vitest';
import { bareContext } from '../../src/stand-in/bare-context.js';
import { createHost } from '../../src/stand-in/host.js';
import { fromWorkbook } from '../../src/stand-in/workbook.js';
import { scripted } from './scripted.js';

const EVAL = bareContext('function main(code) { return eval(code); }');
const TAKE = 'LockService.getScriptLock().tryLock(1000)';
const ALERT = `SpreadsheetApp.getUi().alert('Wait')`;
const OK = { button: 'OK' } as const;

test.each([TAKE, ALERT])('a read made before %s is given again after it, until a flush', (wait) => {
  const { host, sheet, run } = scripted([['old']]);
  const meanwhile = () => {
    sheet.values = [['new'], ['more']];
    return OK;
  };
  Object.assign(host.options, { onLockWait: meanwhile, onDialog: meanwhile });
  const read = 'sheet.getDataRange().getValues().join()';
  expect(run(`${read}; ${wait}; [${read}, (SpreadsheetApp.flush(), ${read})]`)).toEqual(['old', 'new,more']);
});

test('a dialog does not flush', () => {
  const { run, rows } = scripted([], { fail: { at: 3, buffered: 'lost' }, onDialog: () => OK });
  expect(() => run(`sheet.getRange('A1').setValue(1); ${ALERT}; sheet.getName()`)).toThrow('Exceeded');
  expect(rows()).toEqual([]);
});

test.each(['lock.releaseLock()', ALERT])('%s with writes waiting ends the run, even if it is caught', (letGo) => {
  const { run } = scripted([], { onDialog: () => OK });
  const code = `const lock = LockService.getScriptLock(); lock.tryLock(1); sheet.getRange('A1').setValue(1);`;
  expect(() => run(`${code} try { ${letGo} } catch {}`)).toThrow('writes wait for a flush');
});

test('taking and releasing a lock can throw', () => {
  expect(() => scripted([], { lock: 'taking fails' }).run(TAKE)).toThrow('too many LockService');
  const { run } = scripted([], { lock: 'releasing fails' });
  expect(() => run(`${TAKE}; LockService.getScriptLock().releaseLock()`)).toThrow('too many LockService');
});

test.each([
  [1000, true],
  [1001, false],
])('a wait of %i ms for a lock, with a second’s patience, gives %s', (ms, taken) => {
  let now = 0;
  expect(scripted([], { now: () => now, onLockWait: () => (now += ms) }).run(TAKE)).toBe(taken);
});

test('an account’s thirty-first execution is refused while thirty wait, and another account’s is not', () => {
  const book = fromWorkbook({ Data: [] });
  let waiting = 0;
  const onLockWait = () => {
    if (++waiting < 30) return void host.run('main', TAKE);
    expect(() => host.call('main', '1')).toThrow('too many scripts running simultaneously');
    expect(createHost(book, EVAL, { account: 'other' }).run('main', '1')).toBe(1);
  };
  const host = createHost(book, EVAL, { onLockWait });
  host.run('main', TAKE);
  expect([waiting, host.call('main', '1')]).toEqual([30, 1]);
});

test('spreadsheets under one add-on share all but the document’s lock', () => {
  const addOn = { id: 'add-on' };
  const [one, other] = ['one', 'other'].map((id) => createHost({ ...fromWorkbook({ Data: [] }), id }, EVAL, { addOn }));
  const each = (kinds, code) => `[${kinds.split(' ').map((kind) => code.replace('KIND', kind))}]`;
  const locks = each('Script Document', 'LockService.getKINDLock().tryLock(1)');
  const taken = [];
  one.options.onCall = () => taken.push(other.run('main', locks), createHost(one.book, EVAL).run('main', locks));
  one.run('main', `${locks}; SpreadsheetApp.flush()`);
  // The second pair is the first spreadsheet's own script, which shares nothing with the add-on.
  expect(taken).toEqual([
    [false, true],
    [true, true],
  ]);

  one.run('main', each('Script User', `PropertiesService.getKINDProperties().setProperty('k', 'v')`));
  one.run('main', each('Script User', `CacheService.getKINDCache().put('k', 'v', 60)`));
  const properties = each('Script User', `PropertiesService.getKINDProperties().getProperty('k')`);
  expect([one.run('main', properties), other.run('main', properties)]).toEqual([
    ['v', 'v'],
    ['v', 'v'],
  ]);
  expect(other.run('main', each('Script User', `CacheService.getKINDCache().get('k')`))).toEqual(['v', 'v']);
  expect(other.run('main', 'ScriptApp.getScriptId()')).toBe(one.run('main', 'ScriptApp.getScriptId()'));
});

test('plain-text format can read back by another name', () => {
  const { run } = scripted();
  expect(run(`sheet.getRange('A1').setNumberFormat('@').getNumberFormats()`)).toEqual([['@STRING@']]);
});
