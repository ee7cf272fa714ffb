import { expect, test } from 'vitest';
import { map, newCampaign, report } from '../../dist/node/index.js';
import { places, war } from '../rules/border-princes/fixtures.js';
import { attack, holdings } from '../rules/numbers-game/fixtures.js';
import { state } from '../rules/resolving.js';
import { done, refused, run, sample } from '../support/built.js';
import { edit, RULESET_NAMES, row } from '../support/campaign.js';

const RESOLVE = { action: 'resolve' };
const twoRefuges = () => war({ land: { Ford: ['Blue', 'Hill; Keep'], Hill: ['Blue'], Keep: ['Blue'] } });

test('a finished action gives a new workbook, a summary and its calls, and leaves the given one alone', () => {
  const given = war();
  const { workbook, summary, calls } = done(given, RESOLVE);
  expect(given).toEqual(war());
  expect(places(workbook)['Blue 1']).toBe('Hill');
  expect(summary).toContain('Blue 1 falls back to Hill.');
  for (const key of ['reads', 'writes', 'cellsRead']) expect(calls[key]).toBeGreaterThan(0);
});

test.each([
  ['question', twoRefuges],
  ['refused', () => war({ battle: { attackerVp: '' } })],
])('a reply of %s has written nothing', (status, make) => {
  const reply = run(make(), RESOLVE);
  expect(reply).toMatchObject({ status, calls: { writes: 0 } });
  expect(reply.workbook).toEqual(make());
});

test('answers are taken in order, and a roll may be a number', () => {
  const before = attack({ pointsMoved: 31, apd: 0, aps: 8 });
  expect(holdings(done(before, { ...RESOLVE, answers: ['fighting retreat', 9] }).workbook).Mill).toBe('Red 0');
});

test('an answer that is no option is refused, with the options', () => {
  expect(refused(twoRefuges(), { ...RESOLVE, answers: ['Moon'] }).join()).toMatch(/"Moon".*Hill or Keep/);
});

test('with several battles open, the first question is which', () => {
  expect(run(sample('Border Princes'), RESOLVE).question.options).toEqual(['B3', 'B4', 'B5']);
});

test('a battle that does not exist, or is over, is refused', () => {
  expect(refused(war(), { ...RESOLVE, battle: 'B7' }).join()).toMatch(/"B7".*B1/);
  expect(refused(done(war(), RESOLVE).workbook, { ...RESOLVE, battle: 'B1' }).join()).toContain(
    'already been resolved',
  );
});

test('the club’s own sheets and columns come back with their types, and no string is parsed', () => {
  const Diary = [[new Date('2031-05-04T00:00:00Z'), '=1+1', '007', '3/4', true, 2.5]];
  const given = war();
  const Banners = given.Banners.map((cells, i) => [...cells, i ? '1-2' : 'Record']);
  const { workbook } = done({ ...given, Banners, Diary }, RESOLVE);
  expect(workbook.Diary).toEqual(Diary);
  expect(row(workbook, 'Banners', 'Blue 1').Record).toBe('1-2');
});

test('check changes nothing, and is refused only for problems', () => {
  expect(state(done(war(), { action: 'check' }).workbook)).toEqual(state(war()));
  expect(refused(edit(war(), { 'Territories/Hill': { Owner: 'Mauve' } }), { action: 'check' })).toEqual([
    expect.stringMatching(/^Territories!B4: .*Mauve/),
  ]);
});

test('a newer Format is refused, with a request to update', () => {
  expect(refused(edit(war(), { 'Campaign/Format': { Value: 4 } }), RESOLVE).join()).toMatch(/update/i);
});

test('an empty workbook is refused, and an unknown action throws', () => {
  expect(refused({}, RESOLVE).join()).toContain('Campaign');
  expect(() => run(war(), { action: 'parley' })).toThrow(/parley.*resolve/);
});

test.each(RULESET_NAMES)('there is a sample of %s', (ruleset) => {
  expect(row(sample(ruleset), 'Campaign', 'Ruleset').Value).toBe(ruleset);
});

test('a sample of an unknown ruleset throws, naming the rulesets', () => {
  expect(() => sample('Chess')).toThrow(/Chess.*Border Princes/);
});

test('newCampaign takes a preset, and without one takes the first', () => {
  const plan = { ruleset: 'Special Circumstances', players: ['A', 'B'], seed: 1 };
  const lastTurn = (workbook) => row(workbook, 'Campaign', 'Last turn').Value;
  expect(lastTurn(newCampaign({ ...plan, preset: 'Battles only' }))).toBe('');
  expect(lastTurn(newCampaign(plan))).toBeGreaterThan(1);
  expect(() => newCampaign({ ...plan, preset: 'Stakes' })).toThrow('Use Full campaign or Battles only');
});

test.each([
  ['sample', () => sample('Chess')],
  ['newCampaign', () => newCampaign({ ruleset: 'Club Rules', players: ['A'] })],
  ['newCampaign with no list of players', () => newCampaign({ ruleset: 'Club Rules', players: 'A; B' })],
  ['report', () => report({})],
  ['map', () => map(war(), 'last')],
])('what %s throws gives a sheet and a cell', (_, call) => {
  const problems = [expect.objectContaining({ sheet: expect.any(String), cell: 'A1', message: expect.any(String) })];
  expect(call).toThrow(expect.objectContaining({ problems }));
});

test.each(['undo', 'check'])('%s refuses a field that it does not take', (action) => {
  expect(refused(war(), { action, battle: 'B1' }).join()).toContain('does not take "battle"');
});
