import { expect, test } from 'vitest';
import { replay } from '../../src/sandbox/dialog-replay.js';
import { pageLoader } from '../../src/sandbox/loader.js';
import { fromWorkbook, toWorkbook } from '../../src/stand-in/workbook.js';

const PRELUDE = `const ui = SpreadsheetApp.getUi(), book = SpreadsheetApp.getActive();
  const cell = book.getSheetByName('One').getRange(1, 1);`;

async function play(body, replies = []) {
  const start = { book: fromWorkbook({ One: [[0]] }), menus: [] };
  const seen = { cells: [], toasts: [], asked: [] };
  const outcome = await replay(start, pageLoader(`function go() { ${PRELUDE} ${body} }`), (host) => host.run('go'), {
    show({ book, toasts }) {
      seen.cells.push(toWorkbook(book).One[0][0]);
      seen.toasts.push(...toasts.map(({ text }) => text));
    },
    async ask({ text }) {
      seen.asked.push(text);
      return { button: 'OK', text: replies.shift() };
    },
  });
  return { ...outcome, ...seen };
}

test('writes, toasts and questions each happen once', async () => {
  const body = `const typed = [];
    for (const n of [1, 2]) {
      cell.setValue(cell.getValues()[0][0] + 1);
      book.toast('Toast ' + n, 'Title');
      typed.push(ui.prompt('Question ' + n).getResponseText());
    }
    return typed;`;
  expect(await play(body, ['a', 'b'])).toEqual({
    result: ['a', 'b'],
    cells: [1, 2, 2],
    toasts: ['Toast 1', 'Toast 2'],
    asked: ['Question 1', 'Question 2'],
  });
});

test('the clock and the dice say the same after a reply as before it', async () => {
  const body = 'const drawn = [Math.random(), Math.random(), Date.now()].join(); ui.alert(drawn); return drawn;';
  const { result, asked } = await play(body);
  expect(asked).toEqual([result]);
  expect(new Set(result.split(',')).size).toBe(3);
});

test('a script that catches the pause leaves no trace of that', async () => {
  const body = `try { ui.alert('Ready?'); } catch (error) { cell.setValue(9); ui.alert('Broken'); }`;
  expect(await play(body)).toMatchObject({ cells: [0, 0], asked: ['Ready?'] });
});

test('writes made before an error stay', async () => {
  expect(await play(`cell.setValue(5); throw new Error('Oops');`)).toMatchObject({
    cells: [5],
    error: { message: 'Oops' },
  });
});

test('a script is loaded afresh, without the globals that Apps Script lacks', () => {
  const load = pageLoader(`"use strict";
var runs = 0;
const text = \`
function notOne() {}\`;
function look() {
  return [++runs, typeof setTimeout, typeof URL, typeof globalThis.structuredClone, typeof JSON, Service];
}`);
  const expected = [1, 'undefined', 'undefined', 'undefined', 'object', 'here'];
  expect([1, 2].map(() => load({ Service: 'here' }).look())).toEqual([expected, expected]);
  expect(Object.keys(load({}))).toEqual(['look']);
});
