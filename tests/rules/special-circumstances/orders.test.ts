import { expect, test } from 'vitest';
import { refused, row } from '../../support/campaign.js';
import {
  after,
  afterOrders,
  allied,
  asked,
  banner,
  battles,
  blamed,
  CANCEL,
  column,
  empires,
  land,
  ordered,
  places,
  RUN_ORDERS,
} from '../turn-fixtures.js';

const captured = (territory, captor) => ({ [`Territories/${territory}`]: { 'Captured By': captor, 'Captured In': 2 } });
const FREE = { 'Captured By': '', 'Captured In': '' };

test('an army becomes the Owner of unowned ground and captures an enemy’s, even in passing', () => {
  const workbook = afterOrders(empires({ 'Red 1': 'West' }), ['Red 1', 'Cross; East; Cross']);
  expect(land(workbook, 'Cross')).toMatchObject({ Owner: 'Red', ...FREE });
  expect(land(workbook, 'East')).toMatchObject({ Owner: 'Blue', 'Captured By': 'Red', 'Captured In': 3 });
  expect(places(workbook)).toEqual({ 'Red 1': 'Cross' });
});

test.each([
  ['its Owner recaptures', 'Red 1', {}, FREE],
  ['its Owner recaptures from an ally', 'Red 1', allied('Red', 'Blue'), FREE],
  ['an ally of the Owner recaptures for the Owner', 'Green 1', allied('Green', 'Red'), FREE],
  ['an enemy of both captures anew', 'Green 1', {}, { 'Captured By': 'Green', 'Captured In': 3 }],
  [
    'an ally of the captor changes nothing',
    'Green 1',
    allied('Green', 'Blue'),
    { 'Captured By': 'Blue', 'Captured In': 2 },
  ],
  ['the captor changes nothing', 'Blue 1', {}, { 'Captured By': 'Blue', 'Captured In': 2 }],
])('passing through a captured co-ordinate, %s', (_, army, edits, expected) => {
  const start = empires({ [army]: 'NW' }, { ...captured('West', 'Blue'), ...edits });
  expect(land(afterOrders(start, [army, 'West; SW']), 'West')).toMatchObject({ Owner: 'Red', ...expected });
});

test('an army stops at an enemy, nothing changes hands, and the later arrival attacks', () => {
  const start = empires({ 'Red 1': 'Cross', 'Blue 1': 'East' });
  const workbook = afterOrders(start, ['Red 1', 'East; SE']);
  expect(workbook.Territories).toEqual(start.Territories);
  expect(battles(workbook)).toMatchObject([{ Territory: 'East', Attacker: 'Red 1', Defender: 'Blue 1' }]);
});

test('an army with no brigades stops no one, and its own order is refused', () => {
  const start = empires({ 'Red 1': 'Cross', 'Blue 1': 'East' }, { 'Banners/Blue 1': { Brigades: 0 } });
  expect(places(afterOrders(start, ['Red 1', 'East; SE']))['Red 1']).toBe('SE');
  expect(blamed(ordered(start, ['Blue 1', 'NE']), RUN_ORDERS)).toEqual(['Orders!Banner']);
});

test('row order decides whether an army gets away or is pinned', () => {
  const start = empires({ 'Red 1': 'Cross', 'Blue 1': 'East' });
  const [attack, flight] = [
    ['Red 1', 'East'],
    ['Blue 1', 'NE'],
  ];
  expect(places(afterOrders(start, flight, attack))['Blue 1']).toBe('NE');
  const pinned = afterOrders(start, attack, flight);
  expect(banner(pinned, 'Blue 1')).toMatchObject({ Territory: 'East', Arrived: '' });
  expect(row(pinned, 'Orders', 'O2')).toMatchObject({ Status: 'Done', Result: expect.stringMatching(/cannot leave/) });
});

test('a late order can join an open battle’s co-ordinate but not leave it, and no second battle opens', () => {
  const attacked = afterOrders(empires({ 'Red 1': 'Cross', 'Blue 1': 'East', 'Blue 2': 'SE' }), ['Red 1', 'East']);
  const workbook = afterOrders(attacked, ['Blue 1', 'NE'], ['Blue 2', 'East']);
  expect(places(workbook)).toEqual({ 'Red 1': 'East', 'Blue 1': 'East', 'Blue 2': 'East' });
  expect(battles(workbook)).toHaveLength(1);
});

test('each arrival is one more than the highest so far', () => {
  const start = empires({ 'Red 1': 'West', 'Red 2': 'SW', 'Blue 1': 'East' }, { 'Banners/Blue 1': { Arrived: 7 } });
  const workbook = afterOrders(start, ['Red 2', 'West'], ['Red 1', 'NW']);
  expect(column(workbook, 'Banners', 'Arrived')).toEqual({ 'Red 1': 9, 'Red 2': 8, 'Blue 1': 7 });
});

test('where several of one player’s banners could defend, that player picks', () => {
  const typed = ordered(empires({ 'Red 1': 'Cross', 'Blue 1': 'East', 'Blue 2': 'East' }), ['Red 1', 'East']);
  expect(asked(typed, RUN_ORDERS)).toEqual({ to: 'Blue', options: ['Blue 1 v Red 1', 'Blue 2 v Red 1'] });
});

test.each(['East', 'Cross; NE', 'Cross; Atlantis', ''])('the Route "%s" from West is refused', (route) => {
  expect(blamed(ordered(empires({ 'Red 1': 'West' }), ['Red 1', route]), RUN_ORDERS)).toEqual(['Orders!Route']);
});

test('an army acts once a turn', () => {
  const moved = afterOrders(empires({ 'Red 1': 'West' }), ['Red 1', 'Cross']);
  expect(refused(ordered(moved, ['Red 1', 'East']), RUN_ORDERS)[0]).toMatch(/once a turn/);
});

test('Cancel Battle changes nothing but the row', () => {
  const attacked = afterOrders(empires({ 'Red 1': 'Cross', 'Blue 1': 'East' }), ['Red 1', 'East']);
  expect(after(attacked, CANCEL)).toMatchObject({ Banners: attacked.Banners, Territories: attacked.Territories });
});
