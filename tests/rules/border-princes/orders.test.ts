import { expect, test } from 'vitest';
import { records, refused } from '../../support/campaign.js';
import {
  after,
  afterOrders,
  allied,
  asked,
  banner,
  battles,
  blamed,
  column,
  land,
  ordered,
  places,
  princes,
  RUN_ORDERS,
} from '../turn-fixtures.js';

const FORCED = { 'Players/Red': { 'Forced March': true } };
const REGROUPING = { 'Banners/Red 1': { Status: 'Regrouping', Since: 2 } };

test('a banner takes unclaimed land, and is Fortified no longer', () => {
  const start = princes({ 'Red 1': 'West' }, { 'Banners/Red 1': { Fortified: true } });
  const workbook = afterOrders(start, ['Red 1', 'Move', 'Cross']);
  expect(banner(workbook, 'Red 1')).toMatchObject({ Territory: 'Cross', Fortified: false });
  expect(land(workbook, 'Cross').Owner).toBe('Red');
});

test('a banner takes an enemy’s empty land, which stays razed', () => {
  const start = princes({ 'Red 1': 'Cross' }, { 'Territories/East': { Razed: true } });
  expect(land(afterOrders(start, ['Red 1', 'Move', 'East']), 'East')).toMatchObject({ Owner: 'Red', Razed: true });
});

test('a banner does not take an ally’s land, whichever row lists the alliance', () => {
  const workbook = afterOrders(princes({ 'Red 1': 'Cross' }, allied('Blue', 'Red')), ['Red 1', 'Move', 'East']);
  expect([places(workbook)['Red 1'], land(workbook, 'East').Owner]).toEqual(['East', 'Blue']);
});

test('a forced march takes both territories', () => {
  const workbook = afterOrders(princes({ 'Red 1': 'West' }, FORCED), ['Red 1', 'Move', 'Cross; East']);
  expect(places(workbook)).toEqual({ 'Red 1': 'East' });
  expect(column(workbook, 'Territories', 'Owner')).toMatchObject({ Cross: 'Red', East: 'Red' });
});

test('a forced march stops where it meets an enemy', () => {
  const start = princes({ 'Red 1': 'West', 'Blue 1': 'Cross' }, FORCED);
  const workbook = afterOrders(start, ['Red 1', 'Move', 'Cross; East']);
  expect(battles(workbook)).toMatchObject([{ Territory: 'Cross', Attacker: 'Red 1', Defender: 'Blue 1' }]);
  expect(column(workbook, 'Territories', 'Owner')).toMatchObject({ Cross: '', East: 'Blue' });
});

test('a Regrouping banner may take unclaimed land, but stops short of land that has just become an enemy’s', () => {
  const start = princes({ 'Red 1': 'West', 'Blue 1': 'NE' }, { ...FORCED, ...REGROUPING });
  const workbook = afterOrders(start, ['Red 1', 'Move', 'Cross; North'], ['Blue 1', 'Move', 'North']);
  expect(places(workbook)).toEqual({ 'Red 1': 'Cross', 'Blue 1': 'North' });
  expect(land(workbook, 'Cross').Owner).toBe('Red');
});

test.each([
  ['a move with no target', ['Move'], {}],
  ['a move to a territory that is not adjacent', ['Move', 'NE'], {}],
  ['a move to a territory that does not exist', ['Move', 'Atlantis'], {}],
  ['two targets without Forced March', ['Move', 'North; NE'], {}],
  ['three targets', ['Move', 'North; NE; East'], FORCED],
  ['a second target that is not next to the first', ['Move', 'North; East'], FORCED],
  ['a Regrouping banner’s move into enemy land', ['Move', 'East'], REGROUPING],
  ['a Regrouping banner’s raid', ['Raze', 'East'], REGROUPING],
  ['a raid on unclaimed land', ['Raze', 'North'], {}],
  ['a raid on an ally', ['Raze', 'East'], allied('Red', 'Blue')],
  ['razing land underfoot that is not the player’s own', ['Raze'], {}],
])('%s is refused at its Target, along with the good orders', (_, order, edits) => {
  const start = princes({ 'Red 1': 'Cross', 'Red 2': 'NW' }, edits);
  expect(blamed(ordered(start, ['Red 2', 'Move', 'West'], ['Red 1', ...order]), RUN_ORDERS)).toEqual(['Orders!Target']);
});

test('a banner in an open battle may only Hold', () => {
  const fight = { 'Battles/B1': { Territory: 'Cross', Attacker: 'Red 1', Defender: 'Blue 1' } };
  const start = princes({ 'Red 1': 'West', 'Blue 1': 'Cross' }, fight);
  expect(refused(ordered(start, ['Red 1', 'Move', 'NW']), RUN_ORDERS)[0]).toMatch(/only Hold/);
  expect(battles(afterOrders(start, ['Red 1', 'Hold']))).toHaveLength(1);
});

test('a banner acts once a turn, in one run or across two', () => {
  const start = princes({ 'Red 1': 'West' });
  const [first, second] = [
    ['Red 1', 'Fortify'],
    ['Red 1', 'Move', 'Cross'],
  ];
  expect(refused(ordered(start, first, second), RUN_ORDERS)[0]).toMatch(/once a turn/);
  expect(refused(ordered(afterOrders(start, first), second), RUN_ORDERS)[0]).toMatch(/once a turn/);
});

test('a banner scattered in an earlier turn reforms at its HQ, and one scattered in this turn does not', () => {
  const start = princes(
    { 'Red 1': '', 'Blue 1': '' },
    {
      'Banners/Red 1': { Status: 'Scattered', Since: 2 },
      'Banners/Blue 1': { Status: 'Scattered', Since: 3 },
    },
  );
  expect(records(afterOrders(start), 'Banners')).toMatchObject([
    { Territory: 'NW', Status: 'Half strength', Since: 3 },
    { Territory: '', Status: 'Scattered', Since: 3 },
  ]);
});

test('a player whose HQ falls to these orders picks another before reforming', () => {
  const start = princes({ 'Red 1': '', 'Blue 1': 'North' }, { 'Banners/Red 1': { Status: 'Scattered' } });
  const typed = ordered(start, ['Blue 1', 'Move', 'NW']);
  expect(asked(typed, RUN_ORDERS)).toEqual({ to: 'Red', options: ['SW', 'West'] });
  expect(places(after(typed, RUN_ORDERS, 'SW'))['Red 1']).toBe('SW');
});

test('banners that meet are told once that control waits, and a plain army needs no working', () => {
  const start = princes({ 'Red 1': 'West', 'Blue 1': 'East' });
  const workbook = afterOrders(start, ['Red 1', 'Move', 'Cross'], ['Blue 1', 'Move', 'Cross']);
  const told = Object.values(column(workbook, 'Orders', 'Result')).join(' ');
  expect(told.match(/Control of Cross waits/g)).toHaveLength(1);
  expect(column(workbook, 'Battles', 'Result').B1).toMatch(/^\w+ 1 fields \d+ points\. \w+ 1 fields \d+ points\.$/);
});
