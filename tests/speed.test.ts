// Round trips to the spreadsheet service are what a club waits for. The estimates come from counts; real times are in `npm run bench`, never here.
import { describe, expect, test } from 'vitest';
import { crowdedOrders, massMove, plainBattle, squares, withLongLog } from '../bench/campaigns.mjs';
import { gameAndTurn, withRules } from '../bench/house-rules.js';
import { click, fromMenu, fromPhone, installed, loadSample, newCampaign } from '../bench/installed.js';
import { apply, CODE, cellByCell, prepare, total, unrelatedEdit } from '../bench/measure.js';
import { RULESETS } from '../src/rules/rulesets.js';
import { bareContext } from '../src/stand-in/bare-context.js';
import { toWorkbook } from '../src/stand-in/workbook.js';
import { once } from '../src/tables/collections.js';
import { sample } from './support/built.js';
import { records } from './support/campaign.js';

const RESOLVE = { action: 'resolve' };
const club = plainBattle(squares(14, 9), 30);
const writesTo = (trace, sheet) => trace.filter((call) => new RegExp(`\\.setValues? ${sheet}!`).test(call));

test.each([
  ['126 territories', () => club],
  ['50,000 Log rows', () => withLongLog(club, 50_000)],
])('a plain battle on %s takes 70 calls or fewer, with the Log, Map and Standings', (_, make) => {
  const { calls, trace } = apply(prepare(make(), RESOLVE));
  expect(total(calls)).toBeLessThanOrEqual(70);
  for (const sheet of ['Log', 'Map']) expect(writesTo(trace, sheet)).not.toEqual([]);
  expect(trace.join()).toContain('Standings!');
});

test.each([
  ['Border Princes', 'B4'],
  ["The Numbers' Game", 'B2'],
  ['Special Circumstances', 'B2'],
])('so does a battle of the %s sample', (ruleset, battle) => {
  expect(total(apply(prepare(sample(ruleset), { ...RESOLVE, battle })).calls)).toBeLessThanOrEqual(70);
});

test('the cells read do not grow with the Log, for a battle or its Undo', () => {
  const cellsRead = (rows) => {
    const { calls, book } = apply(prepare(withLongLog(club, rows), RESOLVE));
    return [calls.cellsRead, apply({ book, progress: { command: { action: 'undo' } } }).calls.cellsRead];
  };
  expect(cellsRead(20_000)).toEqual(cellsRead(200));
});

test('only changed cells are written, and they are those that the plain baseline changes', () => {
  const prepared = prepare(club, RESOLVE);
  const { trace, book } = apply(prepared);
  const ranges = ['Territories', 'Banners', 'Battles'].flatMap((sheet) =>
    writesTo(trace, sheet).map((call) => call.split(' ')[1]),
  );
  expect(ranges).toEqual(['Territories!B17', 'Banners!C2', 'Banners!C31', 'Battles!H2:I2', 'Battles!K2:N2']);
  const { Territories, Banners } = cellByCell(prepared).workbook;
  expect(toWorkbook(book)).toMatchObject({ Territories, Banners });
});

test('moving 300 banners takes 100 calls or fewer, and one write for their column', () => {
  const { calls, trace, book } = apply(prepare(massMove(300), { action: 'run-orders' }));
  expect(records(toWorkbook(book), 'Banners').filter(({ Territory }) => Territory.endsWith(' 2'))).toHaveLength(300);
  expect(writesTo(trace, 'Banners')).toHaveLength(1);
  expect(total(calls)).toBeLessThanOrEqual(100);
});

test.each(['Territories', 'Battles'])('an unrelated edit on %s costs 3 calls or fewer', (sheet) => {
  expect(total(unrelatedEdit(prepare(club, RESOLVE), sheet))).toBeLessThanOrEqual(3);
});

test('Code.js loads with no service, clock or dice to call', () => {
  const noDice = Object.create(Math, { random: { value: undefined } });
  expect(bareContext(CODE)({ Date: undefined, Math: noDice }).resolveBattle).toBeTypeOf('function');
});

describe.each([
  ['Border Princes', 'B3'],
  ['Border Princes', 'B4'],
  ["The Numbers' Game", 'B3'],
  ['Special Circumstances', 'B3'],
  ['126 territories', 'B1'],
])('installed, %s %s', (ruleset, battle) => {
  const book = battle === 'B1' ? installed(club) : loadSample(ruleset).book;

  test('is resolved from the menu within its ceilings, reading only Answers between questions', () => {
    const { ms, trips, cells, questions, trace } = fromMenu(book, battle);
    expect(ms).toBeLessThanOrEqual(5000 + 400 * questions);
    expect(trips).toBeLessThanOrEqual(22 + 2 * questions);
    expect(cells).toBeLessThanOrEqual(10_000);
    for (const sheet of ['Territories', 'Players', 'Log'])
      expect(trace.filter((call) => call.startsWith(`Range.getValues ${sheet}!A1:`))).toHaveLength(2);
    expect(trace.join()).not.toMatch(/getValues Orders!/);
    expect(writesTo(trace, 'This Turn')).toHaveLength(1);
  });

  test('is resolved from a phone within its ceilings', () => {
    const { answer, reply, apply } = fromPhone(book, battle);
    // This Turn is redrawn after the reply has been flushed, when no one is waiting.
    expect(reply.ms).toBeLessThanOrEqual(2000);
    expect(writesTo(reply.trace, 'Battles')).not.toEqual([]);
    expect(reply.trace.at(-1)).toBe('SpreadsheetApp.flush');
    expect(apply.ms).toBeLessThanOrEqual(4000);
    expect(reply.trips).toBeLessThanOrEqual(8);
    expect(apply.trips).toBeLessThanOrEqual(14);
    expect(Math.max(answer.cells, apply.cells)).toBeLessThanOrEqual(10_000);
  });
});

describe.each(RULESETS)('installing $name', ({ name, presets }) => {
  test.each([
    ['the sample', () => loadSample(name)],
    ...presets.map((preset) => [`${preset.name} on 126 territories`, () => newCampaign(name, 126, preset)]),
  ])('%s stays within its ceilings', (_, make) => {
    const { ms, trips, book } = make();
    expect(toWorkbook(book).Territories.length).toBeGreaterThan(10);
    expect(ms).toBeLessThanOrEqual(7000);
    expect(trips).toBeLessThanOrEqual(5);
  });
});

test('each of many questions in the menu costs the same few calls and cells', () => {
  const [few, many] = [5, 25].map((questions) => click(installed(crowdedOrders(15, questions)), 'runOrders'));
  expect([few.questions, many.questions]).toEqual([5, 25]);
  expect((many.calls - few.calls) / 20).toBeLessThanOrEqual(15);
  expect((many.cells - few.cells) / 20).toBeLessThanOrEqual(200);
  expect((many.trips - few.trips) / 20).toBeLessThanOrEqual(2);
});

describe.each(['Resolve Battle', 'End Turn'])('%s on 126 territories', (action) => {
  const HOUSE_SHEETS = /\b(Rules|Counters|Actions|Turns|Teams)\b/;
  const [plain, ruled] = [0, 100].map((rules) => once(() => gameAndTurn(withRules(rules))[action]));

  test('makes no call for house rules, and no tab, if the club has none', () => {
    expect(ruled().trace.join()).toMatch(HOUSE_SHEETS);
    expect(plain().trace.join()).not.toMatch(HOUSE_SHEETS);
    expect(Object.keys(toWorkbook(plain().book)).join()).not.toMatch(HOUSE_SHEETS);
  });

  test('takes no more than a second longer with 100 rules', () => {
    expect(toWorkbook(ruled().book).Players[0]).toContain('Glory');
    expect(ruled().estimate - plain().estimate).toBeLessThanOrEqual(1000);
  });
});
