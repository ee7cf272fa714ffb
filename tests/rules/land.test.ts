import { describe, expect, test } from 'vitest';
import { edit, playOut, refused, row } from '../support/campaign.js';
import { drawn } from '../support/memory-store.js';
import { club } from './club-rules/fixtures.js';
import {
  after,
  afterOrders,
  asked,
  battles,
  blamed,
  CANCEL,
  END_TURN,
  empires,
  numbers,
  ordered,
  princes,
  RESOLVE,
  RUN_ORDERS,
  setting,
} from './turn-fixtures.js';

const CLOSED = { 'Territories/Cross': { Terrain: 'Impassable' } };
const FACING = { 'Red 1': 'West', 'Blue 1': 'East' };
const EVERY = [
  [
    'Border Princes',
    (edits) => princes(FACING, edits),
    [
      ['Red 1', 'Move', 'Cross'],
      ['Blue 1', 'Move', 'Cross'],
    ],
  ],
  ["The Numbers' Game", numbers, [['West', 'Cross', 5]]],
  [
    'Special Circumstances',
    (edits) => empires(FACING, edits),
    [
      ['Red 1', 'Cross'],
      ['Blue 1', 'Cross'],
    ],
  ],
  ['Club Rules', club, [['Red', 'Challenge', 'Cross', 'Blue']]],
];

describe.each(EVERY)('in %s', (_, start, orders) => {
  test('an order for Impassable land is refused', () => {
    expect(refused(ordered(start(CLOSED), orders[0]), RUN_ORDERS)).toEqual([
      expect.stringContaining('Cross is Impassable'),
    ]);
  });

  test('Impassable land counts for no one, and wins no campaign', () => {
    const workbook = start({
      'Territories/Cross': { Terrain: 'Impassible', Owner: 'Red', Value: 50 },
      'Territories/North': { Owner: 'Blue' },
      ...setting('Last turn', 3),
    });
    expect(
      drawn(workbook)
        .Standings.find((cells) => cells[1] === 'Red')
        .slice(2, 4),
    ).toEqual([3, 3]);
    expect(row(playOut(workbook, END_TURN).workbook, 'Campaign', 'Winner').Value).toBe('Blue');
  });

  test('no one starts on Impassable land', () => {
    const join = { action: 'add-player', player: 'Teal' };
    expect(asked(start(CLOSED), join).options).toEqual(['North', 'South']);
    expect(refused(start(CLOSED), { ...join, territory: 'Cross' })).toEqual([expect.stringContaining('Impassable')]);
  });

  test("a Special is told in its holder's games, and in no one else's", () => {
    const workbook = start({
      'Territories/SW': { Special: 'One more wizard.' },
      'Territories/South': { Special: 'A dragon', Owner: 'Green' },
    });
    const [{ Result }] = battles(afterOrders(workbook, ...orders));
    expect(Result).toMatch(/\. Red holds SW: One more wizard\.$/);
    expect(Result).not.toContain('dragon');
  });
});

test("a captured co-ordinate's Special is its captor's", () => {
  const workbook = empires(FACING, { 'Territories/SW': { Special: 'A siege train', 'Captured By': 'Blue' } });
  expect(battles(afterOrders(workbook, ['Red 1', 'Cross'], ['Blue 1', 'Cross']))[0].Result).toContain('Blue holds SW');
});

test.each([
  [princes(FACING, CLOSED), { Attacker: 'Red 1', Defender: 'Blue 1', Ruling: 'Draw' }],
  [numbers(CLOSED), { From: 'West', 'Points Moved': 5, APD: 0, APS: 0 }],
  [empires({ 'Red 1': 'Cross', 'Blue 1': 'Cross' }, CLOSED), { Attacker: 'Red 1', Defender: 'Blue 1', Winner: 'Draw' }],
])('a battle typed on Impassable land is refused, and can be cancelled', (start, cells) => {
  const workbook = edit(start, { 'Battles/B1': { Territory: 'Cross', ...cells } });
  expect(blamed(workbook, RESOLVE)).toEqual(['Battles!Territory']);
  expect(battles(after(workbook, CANCEL))[0].Status).toBe('Cancelled');
});
