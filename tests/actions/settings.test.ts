import { describe, expect, test } from 'vitest';
import {
  after,
  afterOrders,
  allied,
  banner,
  battles,
  blamed,
  END_TURN,
  empires,
  land,
  numbers,
  ordered,
  owned,
  princes,
  RESOLVE,
  RUN_ORDERS,
  setting,
  UNDO,
} from '../rules/turn-fixtures.js';
import { done, edit, records, refused, row, run, sample, tables } from '../support/campaign.js';

const FIGHT = { Territory: 'Cross', Attacker: 'Red 1', Defender: 'Blue 1' };
const IN_CROSS = { 'Red 1': 'Cross', 'Blue 1': 'Cross' };

const siege = ordered(
  princes({ 'Red 1': 'West', 'Blue 1': 'Cross', 'Blue 2': 'East' }, { 'Banners/Blue 1': { Fortified: true } }),
  ['Red 1', 'Move', 'Cross'],
);
const scored = (defence) =>
  princes(IN_CROSS, {
    ...owned('Cross', 'Blue'),
    'Battles/B1': { ...FIGHT, 'Attacker VP': 800, 'Defender VP': defence },
  });
const realm = princes({}, { 'Territories/Cross': { Owner: 'Red', Razed: true } });
const overscored = numbers({ 'Battles/B1': { From: 'West', Territory: 'Cross', 'Points Moved': 20, APD: 0, APS: 35 } });
const invaded = empires(IN_CROSS, { ...owned('Cross', 'Blue'), 'Battles/B1': { ...FIGHT, Winner: 'Red' } });
const freed = edit(invaded, { ...owned('Cross', 'Green'), ...allied('Red', 'Green') });
const occupied = empires({}, { 'Territories/Cross': { Owner: 'Blue', 'Captured By': 'Red', 'Captured In': 2 } });
const diagonal = ordered(princes({ 'Red 1': 'Cross' }), ['Red 1', 'Move', 'NE']);

const status = (reply) => reply.status;
const defence = ({ workbook }) => battles(workbook)[0]['Defender Points'];
const blueOne =
  (header) =>
  ({ workbook }) =>
    banner(workbook, 'Blue 1')[header];
const cross =
  (header) =>
  ({ workbook }) =>
    land(workbook, 'Cross')[header];
const redBanners = ({ workbook }) => records(workbook, 'Banners').filter(({ Player }) => Player === 'Red').length;
const WHOLE = /whole number/;

// The setting, a value, what it acts on, what to look at, that by default and with the value, and what is allowed.
const SETTINGS = [
  ['Banner points', 1000, siege, RUN_ORDERS, defence, 2650, 1400, WHOLE],
  ['Fortified bonus', 0, siege, RUN_ORDERS, defence, 2650, 2450, WHOLE],
  ['Support bonus', 75, siege, RUN_ORDERS, defence, 2650, 2525, WHOLE],
  ['Victory margin', 201, scored(600), RESOLVE, cross('Owner'), 'Red', 'Blue', WHOLE],
  ['Sound defeat margin', 200, scored(600), RESOLVE, blueOne('Status'), '', 'Regrouping', WHOLE],
  [
    'On a draw',
    'Both fall back',
    scored(800),
    RESOLVE,
    blueOne('Territory'),
    'Cross',
    'East',
    /Attacker falls back or Both fall back/,
  ],
  ['Territories per banner', 1, realm, END_TURN, redBanners, 2, 4, WHOLE],
  ['Razed land', 'Cancels extra banners', realm, END_TURN, redBanners, 2, 1, /Not counted or Cancels extra banners/],
  ['Score allowance', 15, overscored, RESOLVE, status, 'refused', 'done', WHOLE],
  [
    'Ground freed by an ally',
    'Owner gets it back',
    freed,
    RESOLVE,
    cross('Captured By'),
    'Red',
    '',
    /Ally takes it or Owner gets it back/,
  ],
  ['Victory annexes', 'yes', invaded, RESOLVE, cross('Owner'), 'Blue', 'Red', /yes or no/],
  ['Turns to annex', 2, occupied, END_TURN, cross('Owner'), 'Red', 'Blue', WHOLE],
  ['Turns to annex', '', occupied, END_TURN, cross('Owner'), 'Red', 'Blue', WHOLE],
  ['Turn', 9, occupied, END_TURN, ({ workbook }) => row(workbook, 'Campaign', 'Turn').Value, 4, 10, WHOLE],
  ['Grid', 'Square 8', diagonal, RUN_ORDERS, status, 'refused', 'done', /None, Square 4, Square 8, Hex, /],
  ['Grid', 'Hex', diagonal, RUN_ORDERS, status, 'refused', 'done', /None, Square 4, Square 8, Hex, /],
];

describe.each(SETTINGS)('%s set to "%s"', (name, value, start, request, look, usual, changed, allowed) => {
  test('changes the outcome', () => {
    expect(look(run(start, request))).toBe(usual);
    expect(look(run(edit(start, setting(name, value)), request))).toBe(changed);
  });

  test('and then mistyped is refused with the allowed values, by the action and by Check Campaign', () => {
    const typed = edit(start, setting(name, 'sometimes'));
    expect(refused(typed, request)[0]).toMatch(allowed);
    expect(blamed(typed, { action: 'check' })).toEqual(['Campaign!Value']);
  });
});

test('an unknown Ruleset is refused with the known ones, and a later Format with a request to update', () => {
  expect(refused(edit(realm, setting('Ruleset', 'Chess')), END_TURN)[0]).toMatch(
    /Border Princes.*Numbers' Game.*Special/,
  );
  expect(refused(edit(realm, setting('Format', 4)), END_TURN)[0]).toMatch(/Update the add-on/);
});

test('Territories per banner cannot be 0', () => {
  expect(refused(edit(realm, setting('Territories per banner', 0)), END_TURN)[0]).toMatch(/1 or more/);
});

test('a blank or missing setting has its default', () => {
  const Campaign = siege.Campaign.filter(([name]) => name !== 'Support bonus');
  expect(defence(done(edit({ ...siege, Campaign }, setting('Banner points', '')), RUN_ORDERS))).toBe(2650);
});

test('a change rewrites no battle that has been opened or resolved, and no row of the Log', () => {
  const rules = { ...setting('Banner points', 500), ...setting('Victory margin', 900) };
  for (const past of [after(siege, RUN_ORDERS), after(scored(600), RESOLVE)]) {
    const later = afterOrders(edit(past, rules));
    expect(battles(later)).toEqual(battles(past));
    expect(later.Log.slice(0, past.Log.length)).toEqual(past.Log);
  }
});

test('an action is undone as it was done, whatever the settings have become', () => {
  const rules = setting('Victory margin', 900);
  expect(tables(after(edit(after(scored(600), RESOLVE), rules), UNDO))).toEqual(tables(edit(scored(600), rules)));
});

test('a bad house rule stops the action that it belongs to whatever the result, and no other', () => {
  const workbook = edit(sample('Border Princes'), { 'Campaign/On a draw': { Value: 'Coin toss' } });
  expect(refused(workbook, { action: 'resolve', battle: 'B3' })[0]).toMatch(/Attacker falls back or Both fall back/);
  done(workbook, { action: 'run-orders' });
});
