import { expect, test } from 'vitest';
import { row } from '../../support/campaign.js';
import {
  after,
  afterOrders,
  allied,
  asked,
  battles,
  land,
  ordered,
  owned,
  places,
  princes,
  RUN_ORDERS,
} from '../turn-fixtures.js';

const toCross = (...names) => names.map((name) => [name, 'Move', 'Cross']);

test('enemies who would swap places do not pass: one presses on, and attacks the other', () => {
  const start = princes({ 'Red 1': 'Cross', 'Blue 1': 'East' });
  const typed = ordered(start, ['Red 1', 'Move', 'East'], ['Blue 1', 'Move', 'Cross']);
  expect(asked(typed, RUN_ORDERS)).toEqual({ to: 'Organiser', options: ['Blue 1', 'Red 1'] });
  expect(battles(after(typed, RUN_ORDERS, 'Red 1'))).toMatchObject([
    { Territory: 'East', Attacker: 'Red 1', Defender: 'Blue 1' },
  ]);
});

test('friends swap places freely', () => {
  const start = princes({ 'Red 1': 'West', 'Red 2': 'NW' });
  const workbook = afterOrders(start, ['Red 1', 'Move', 'NW'], ['Red 2', 'Move', 'West']);
  expect(places(workbook)).toEqual({ 'Red 1': 'NW', 'Red 2': 'West' });
});

test('moves happen at once, so a banner that leaves is not caught', () => {
  const start = princes({ 'Red 1': 'Cross', 'Blue 1': 'East' });
  const workbook = afterOrders(start, ['Red 1', 'Move', 'East'], ['Blue 1', 'Move', 'SE']);
  expect([battles(workbook), land(workbook, 'East').Owner]).toEqual([[], 'Red']);
});

test('a friend who stays turns back a comer, which turns back the next', () => {
  const start = princes({ 'Red 1': 'NW', 'Red 2': 'West', 'Red 3': 'SW' });
  const workbook = afterOrders(start, ['Red 3', 'Move', 'West'], ['Red 2', 'Move', 'NW']);
  expect(places(workbook)).toEqual(places(start));
  expect(row(workbook, 'Orders', 'O1').Result).toMatch(/Red 2 stays/);
});

test('two stayers who are enemies turn back a comer', () => {
  const start = princes({ 'Red 1': 'Cross', 'Blue 1': 'Cross', 'Green 1': 'North' }, owned('Cross', 'Blue'));
  expect(places(afterOrders(start, ...toCross('Green 1')))).toEqual(places(start));
});

test('a player picks which of their two comers is turned back', () => {
  const typed = ordered(princes({ 'Red 1': 'West', 'Red 2': 'North' }), ...toCross('Red 1', 'Red 2'));
  expect(asked(typed, RUN_ORDERS)).toEqual({ to: 'Red', options: ['Red 1', 'Red 2'] });
  expect(places(after(typed, RUN_ORDERS, 'Red 1'))).toEqual({ 'Red 1': 'West', 'Red 2': 'Cross' });
});

test('the organiser picks between allied comers, and their enemy is not among the options', () => {
  const start = princes({ 'Red 1': 'West', 'Green 1': 'North', 'Blue 1': 'East' }, allied('Red', 'Green'));
  const typed = ordered(start, ...toCross('Red 1', 'Green 1', 'Blue 1'));
  expect(asked(typed, RUN_ORDERS)).toEqual({ to: 'Organiser', options: ['Green 1', 'Red 1'] });
});

test('an empty territory has room for two of three enemies', () => {
  const start = princes({ 'Red 1': 'West', 'Green 1': 'North', 'Blue 1': 'East' });
  const typed = ordered(start, ...toCross('Red 1', 'Green 1', 'Blue 1'));
  expect(asked(typed, RUN_ORDERS).options).toEqual(['Blue 1', 'Green 1', 'Red 1']);
  expect(places(after(typed, RUN_ORDERS, 'Green 1'))).toEqual({
    'Red 1': 'Cross',
    'Green 1': 'North',
    'Blue 1': 'Cross',
  });
});

test('a territory where a banner stays has room for one comer', () => {
  const start = princes({ 'Red 1': 'West', 'Green 1': 'Cross', 'Blue 1': 'East' });
  const workbook = after(ordered(start, ...toCross('Red 1', 'Blue 1')), RUN_ORDERS, 'Blue 1');
  expect(battles(workbook)).toMatchObject([{ Attacker: 'Red 1', Defender: 'Green 1' }]);
});

test.each([
  ['the one ordered later', '', 'Blue 1'],
  ['the one whose land it is', 'Red', 'Red 1'],
])('of two comers, %s defends', (_, owner, Defender) => {
  const start = princes({ 'Red 1': 'West', 'Blue 1': 'East' }, owned('Cross', owner));
  const workbook = afterOrders(start, ...toCross('Red 1', 'Blue 1'));
  expect([battles(workbook), land(workbook, 'Cross').Owner]).toMatchObject([[{ Defender }], owner]);
});

test('the banner that was there defends, even on its enemy’s land', () => {
  const start = princes({ 'Red 1': 'West', 'Blue 1': 'Cross' }, owned('Cross', 'Red'));
  expect(battles(afterOrders(start, ...toCross('Red 1')))).toMatchObject([{ Defender: 'Blue 1' }]);
});

test('where several of one player’s banners could defend, that player picks', () => {
  const start = princes({ 'Red 1': 'North', 'Blue 1': 'NE', 'Blue 2': 'NE' });
  const typed = ordered(start, ['Red 1', 'Move', 'NE']);
  expect(asked(typed, RUN_ORDERS)).toEqual({ to: 'Blue', options: ['Blue 1 v Red 1', 'Blue 2 v Red 1'] });
  expect(battles(after(typed, RUN_ORDERS, 'Blue 2 v Red 1'))).toMatchObject([
    { Attacker: 'Red 1', Defender: 'Blue 2' },
  ]);
});

test('where nothing tells the defender from the attacker, the organiser picks', () => {
  const start = princes({ 'Red 1': 'Cross', 'Blue 1': 'Cross' });
  expect(asked(start, RUN_ORDERS)).toEqual({ to: 'Organiser', options: ['Blue 1', 'Red 1'] });
  expect(battles(after(start, RUN_ORDERS, 'Red 1'))).toMatchObject([{ Defender: 'Red 1' }]);
});
