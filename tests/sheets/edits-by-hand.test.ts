import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { createCampaign, openCampaign } from '../../src/node/files/campaign-file.js';
import { fromWorkbook, toWorkbook } from '../../src/stand-in/workbook.js';
import { done, playOut, sample } from '../support/built.js';
import { campaign, edit, RULESET_NAMES, records, row } from '../support/campaign.js';
import { entries } from '../support/skirmish.js';
import { execute, scriptOf } from '../support/spreadsheet.js';
import { END, game, league, logged, play, told, UNDO } from '../views/league.js';

const ALLY = { action: 'ally', player: 'Bob', other: 'Dee' };
const GIFT = { 'Territories/Dale': { Owner: 'Bob' } };
const POSTPONE = { ...END, postpone: true };
const TURN_2 = play(league(), game('B1', 'Ann', 'Cy', 'Cedar'), END);
const editsIn = (workbook, request = ALLY) => logged(playOut(workbook, request).workbook, 'Edit by Hand');

test.each([
  ['a new campaign', league()],
  ['the start of a turn', TURN_2],
  ['the middle of one', play(TURN_2, game('B2', 'Ann', 'Cy', 'Cork'), UNDO, { action: 'resolve' })],
])('at %s, an action first logs the edits, with before and after', (_, start) => {
  const edited = edit(start, { ...GIFT, 'Players/Bob': { Purse: 7 }, 'Campaign/Army points': { Value: 1500 } });
  const { workbook } = done(edited, ALLY);
  expect(entries(workbook).slice(-2)).toEqual(['Edit by Hand: Done', 'Make Alliance: Done']);
  expect(logged(workbook, 'Edit by Hand')).toEqual([
    ['Campaign', 'Army points', 'Value', 2000, 1500],
    ['Players', 'Bob', 'Purse', '', 7],
    ['Territories', 'Dale', 'Owner', 'Dee', 'Bob'],
  ]);
  expect(editsIn(workbook, END)).toHaveLength(3);
});

test('Undo passes over edits by hand, and takes back a ruling', () => {
  const undone = play(TURN_2, GIFT, ALLY, UNDO, UNDO);
  expect([row(undone, 'Campaign', 'Turn').Value, row(undone, 'Territories', 'Dale').Owner]).toEqual([1, 'Bob']);
  expect(editsIn(undone)).toHaveLength(1);
  const overruled = play(TURN_2, GIFT, { action: 'ruling', reason: 'Best painted.' }, UNDO);
  expect(row(overruled, 'Territories', 'Dale').Owner).toBe('Dee');
  expect(editsIn(overruled)).toEqual([]);
});

test('an edit that Undo has passed over is still told', () => {
  const again = play(TURN_2, GIFT, ALLY, UNDO, UNDO, END, END);
  expect(`${told(again, 1)}${told(again, 2)}`.match(/Dale goes to Bob/g)).toHaveLength(1);
});

test.each([
  ['first', { ...league(), Log: [] }],
  ['later', TURN_2],
])('with nothing edited, a %s action makes no further trip', (_, start) => {
  const traceOf = (workbook) => execute(fromWorkbook(workbook), 'script', scriptOf(ALLY)).trace;
  const count = (trace, words) => trace.filter((call) => words.test(call)).length;
  const [plain, edited] = [traceOf(start), traceOf(edit(start, GIFT))];
  expect([count(plain, /getValues Turn Records/), count(plain, /getValues Log/)]).toEqual([
    0,
    start.Log.length ? 1 : 0,
  ]);
  expect(count(edited, /getValues Turn Records/)).toBe(1);
  expect(count(plain, /flush/)).toBeLessThan(count(edited, /flush/));
});

describe.each(RULESET_NAMES)('in %s, these are no edits:', (ruleset) => {
  const start = playOut(sample(ruleset), { action: 'run-orders' }).workbook;
  const NEWS = { action: 'add-player', player: 'Newcomer' };
  const each = (change) => ({
    ...start,
    ...Object.fromEntries(
      ['Campaign', 'Players', 'Territories', 'Banners', 'Grades'].flatMap((tab) =>
        start[tab] ? [[tab, change(start[tab], tab)]] : [],
      ),
    ),
  });
  const cells = (change) => each((rows) => rows.map((line) => line.map(change)));
  const expectNone = (workbook) => {
    const reply = playOut(workbook, NEWS);
    expect(reply.status).toBe('done');
    expect(logged(reply.workbook, 'Edit by Hand')).toEqual([]);
  };
  const folder = mkdtempSync(join(tmpdir(), 'marchwarden-'));
  afterAll(() => rmSync(folder, { recursive: true }));

  test.each([
    ['sorting', each(([header, ...rows]) => [header, ...rows.reverse()])],
    ['moving columns', each((rows) => rows.map((line) => [...line].reverse()))],
    ['a club’s own column', each((rows) => rows.map((line, r) => [...line, r ? line[0] && `Memo ${r}` : 'Scribbles']))],
    ['numbers formatted as text', cells((cell) => (typeof cell === 'number' ? String(cell) : cell))],
    [
      'ticks as a German CSV file has them',
      cells((cell) => (typeof cell === 'boolean' ? (cell ? 'WAHR' : 'FALSCH') : cell)),
    ],
  ])('%s', (_, workbook) => expectNone(workbook));

  test.each(['club.xlsx', 'csv'])('being saved as %s and opened again', async (name) => {
    const ended = playOut(start, POSTPONE).workbook;
    await createCampaign(join(folder, name), fromWorkbook(ended));
    const reopened = toWorkbook((await openCampaign(join(folder, name))).book);
    expectNone(reopened);
    const { Value: turn } = row(ended, 'Campaign', 'Turn');
    expect(turn).toBe(row(start, 'Campaign', 'Turn').Value + 1);
    expect(told(reopened, turn - 1)).toBe(told(ended, turn - 1));
    const { Player } = records(reopened, 'Players')[0];
    expect(editsIn(edit(reopened, { [`Players/${Player}`]: { Colour: 'teal' } }), NEWS)).toHaveLength(1);
  });
});

test('no cell passes 32,000 characters on a map of 3,000 territories', () => {
  const place = (i) => `"Côte" №${i}`;
  const territories = Array.from({ length: 3000 }, (_, i) => ({
    name: place(i),
    owner: i % 2 ? 'Bob' : 'Dee',
    adjacent: place((i + 1) % 3000),
    x: i % 60,
    y: Math.floor(i / 60),
  }));
  const first = play(campaign('Club Rules', { players: 'name\nBob\nDee', territories }), END);
  const owner = first.Territories[0].indexOf('Owner');
  const Territories = first.Territories.map((line, r) => (r ? line.with(owner, 'Bob') : line));
  const last = play({ ...first, Territories }, { action: 'ruling', reason: 'Conquest.' }, END, UNDO, END);
  expect(records(last, 'Turn Records').some(({ Record }) => Record.endsWith('part 3'))).toBe(true);
  expect(
    Object.values(last)
      .flat(2)
      .filter((cell) => String(cell).length > 32_000).length,
  ).toBe(0);
  expect([told(last, 1), told(last, 2)]).toEqual([
    expect.stringContaining('**Bob**: 1500'),
    expect.stringContaining('**Bob**: 3000'),
  ]);
});
