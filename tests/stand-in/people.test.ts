import { expect, test } from 'vitest';
import { bareContext } from '../../src/stand-in/bare-context.js';
import { createHost } from '../../src/stand-in/host.js';
import type { Host, HostOptions } from '../../src/stand-in/host-types.js';
import { fromWorkbook, toWorkbook } from '../../src/stand-in/workbook.js';
import { scripted } from './scripted.js';

function hostFor(code: string, options?: HostOptions): Host {
  return createHost(fromWorkbook({ Data: [['old']] }), bareContext(code), options);
}

test('a menu item in a submenu runs its function', () => {
  const host = hostFor(`
    function onOpen() {
      const ui = SpreadsheetApp.getUi();
      ui.createMenu('Top').addSeparator().addSubMenu(ui.createMenu('More').addItem('Show', 'show')).addToUi();
    }
    function show() {
      SpreadsheetApp.getUi().showSidebar(HtmlService.createHtmlOutput('<p>').setTitle('Map').setWidth(300));
      SpreadsheetApp.getActive().toast('Shown');
    }`);
  host.open('NONE');
  host.click('Show');
  expect(host.pages).toEqual([{ kind: 'sidebar', title: 'Map', html: '<p>', width: 300 }]);
  expect(host.toasts).toEqual([{ title: '', text: 'Shown' }]);
  expect(() => host.click('Hide')).toThrow('No menu item');
});

test('before authorisation, onOpen may not reach the spreadsheet', () => {
  const host = hostFor('function onOpen(event) { event.source.getName(); }');
  expect(() => host.open('NONE')).toThrow('permission');
  host.open('LIMITED');
  expect(host.trace).toEqual(['Spreadsheet.getName']);
});

test('an edit is parsed, and onEdit gets it as text with no interface', () => {
  const host = hostFor(
    `function onEdit({ range, source, value, oldValue }) {
      source.toast(JSON.stringify([range.getRow(), range.getColumn(), value, oldValue]));
      SpreadsheetApp.getUi();
    }`,
  );
  expect(() => host.edit('Data', 1, 1, '012')).toThrow('from this context');
  expect(host.toasts[0]?.text).toBe('[1,1,"12","old"]');
  expect(toWorkbook(host.book)).toEqual({ Data: [[12]] });
});

test('a prompt returns what its handler answers, and throws without one', () => {
  const { host, run } = scripted();
  const code = `const ui = SpreadsheetApp.getUi(); const reply = ui.prompt('Roll', 'A die', ui.ButtonSet.OK_CANCEL);
    [reply.getSelectedButton() === ui.Button.OK, reply.getResponseText()]`;
  expect(() => run(code)).toThrow('Nobody answered');
  host.options.onDialog = () => ({ button: 'YES' });
  expect(() => run(code)).toThrow('no YES button');
  host.options.onDialog = () => ({ button: 'OK', text: '4' });
  expect(run(code)).toEqual([true, '4']);
  expect(host.dialogs.at(-1)).toEqual({ kind: 'prompt', title: 'Roll', text: 'A die', buttons: ['OK', 'CANCEL'] });
});

test('a lock keeps a second person out, until a dialog opens or the execution ends', () => {
  const { host, run } = scripted();
  const other = createHost(
    host.book,
    bareContext('function take() { return LockService.getDocumentLock().tryLock(1); }'),
  );
  const taken: unknown[] = [];
  host.options.onCall = () => taken.push(other.run('take'));
  host.options.onDialog = () => {
    taken.push(other.run('take'));
    return { button: 'OK' };
  };
  const held = run(`const lock = LockService.getDocumentLock(); lock.tryLock(1); sheet.getName();
    SpreadsheetApp.getUi().alert('Wait'); [lock.hasLock(), lock.tryLock(1)]`);
  expect(held).toEqual([false, true]);
  expect([...taken, other.run('take')]).toEqual([true, false, true, true]);
});

test('the lock can be busy or missing', () => {
  expect(scripted([], { lock: 'busy' }).run('LockService.getDocumentLock().tryLock(1)')).toBe(false);
  expect(scripted([], { lock: 'null' }).run('LockService.getDocumentLock()')).toBeNull();
});
