import { describe, expect, test } from 'vitest';
import { edit, row } from '../../support/campaign.js';
import { waiting } from '../offers.js';
import {
  after,
  afterOrders,
  allied,
  battles,
  blamed,
  CANCEL,
  ordered,
  princes,
  RESOLVE,
  RUN_ORDERS,
  UNDO,
} from '../turn-fixtures.js';

const FACING = { 'Red 1': 'Cross', 'Blue 1': 'East' };
const ATTACK = ['Red 1', 'Move', 'East'];
const bonus = (name, Bonus, more = {}) => ({ [`Territories/${name}`]: { Bonus, ...more } });
const next = (name, points) => ({ [`Players/${name}`]: { 'Next Game': points } });
const nextGame = (workbook, name = 'Red') => row(workbook, 'Players', name)['Next Game'];
const points = (workbook) => battles(workbook).map((battle) => [battle['Attacker Points'], battle['Defender Points']]);
const attacked = (edits) => afterOrders(princes(FACING, edits), ATTACK);

describe("a territory's Bonus", () => {
  test('goes to its controller, unless it is razed, and Result shows the sum', () => {
    const workbook = attacked({
      ...bonus('NW', 100),
      ...bonus('NE', 30),
      ...bonus('SE', 50, { Razed: true }),
      ...next('Red', -250),
    });
    expect(points(workbook)).toEqual([[2100, 2280]]);
    expect(battles(workbook)[0].Result).toContain('(2250 size + 100 for holding NW − 250 Next Game)');
  });

  test('is not claimed by the briefing for razed land, and nor is any other Special', () => {
    const mine = (Razed) => battles(attacked(bonus('SE', 50, { Special: 'Iron mine', Razed })))[0].Result;
    expect(mine(false)).toContain('Blue holds SE: Iron mine.');
    expect(mine(true)).not.toMatch(/SE|Iron mine/);
  });

  test("does not go to the controller's ally", () => {
    expect(points(attacked({ ...bonus('South', 100, { Owner: 'Green' }), ...allied('Red', 'Green') }))).toEqual([
      [2250, 2250],
    ]);
  });

  test('that cannot be read stops only the battles of its controller', () => {
    expect(blamed(ordered(princes(FACING, bonus('NW', 'lots')), ATTACK), RUN_ORDERS)).toEqual(['Territories!Bonus']);
    expect(points(attacked(bonus('South', 'lots')))).toEqual([[2250, 2250]]);
  });
});

describe('Next Game', () => {
  test('is cleared for those who fight, and waits for the rest', () => {
    const workbook = attacked({ ...next('Red', 300), ...next('Blue', -9000), ...next('Green', 50) });
    expect(points(workbook)).toEqual([[2550, 0]]);
    expect(['Red', 'Blue', 'Green'].map((name) => nextGame(workbook, name))).toEqual(['', '', 50]);
    expect(nextGame(after(workbook, UNDO))).toBe(300);
  });

  test('goes to the battle that each player picks, and they are asked along with supporters', () => {
    const banners = { 'Red 1': 'NE', 'Blue 1': 'NE', 'Red 2': 'SE', 'Blue 2': 'SE', 'Blue 3': 'East' };
    const start = princes(banners, { ...next('Red', 100), ...next('Blue', 10) });
    expect(waiting(start, RUN_ORDERS).map(({ key, to }) => [JSON.parse(key)[0], to])).toEqual([
      ['support', 'Blue'],
      ['next game', 'Red'],
      ['next game', 'Blue'],
    ]);
    expect(points(after(start, RUN_ORDERS, 'NE', 'SE', 'NE'))).toEqual([
      [2250, 2460],
      [2350, 2250],
    ]);
  });

  test('goes to a battle that follows another, as does a Bonus', () => {
    const start = princes(
      { 'Red 1': 'East', 'Blue 1': 'East', 'Blue 2': 'East' },
      {
        'Battles/B1': { Territory: 'East', Attacker: 'Red 1', Defender: 'Blue 1', Ruling: 'Attacker crushing' },
        ...next('Red', 100),
        ...bonus('NE', 30),
      },
    );
    const workbook = after(start, RESOLVE);
    expect([points(workbook)[1], nextGame(workbook)]).toEqual([[2350, 2280], '']);
  });
});

describe('Cancel Battle gives Next Game back', () => {
  const opened = edit(attacked(next('Red', -250)), { 'Battles/B1': { Result: 'See you on Friday' } });

  test.each([
    ['', -250],
    [100, -150],
    [250, ''],
  ])('on top of the "%s" that the player has now', (since, total) => {
    expect(nextGame(after(edit(opened, next('Red', since)), CANCEL))).toBe(total);
  });

  test('to a player who has been renamed, from a row that is mistyped', () => {
    const renamed = after(opened, { action: 'rename', from: 'Red', to: 'Rose' });
    expect(nextGame(after(edit(renamed, { 'Battles/B1': { Territory: '?' } }), CANCEL), 'Rose')).toBe(-250);
  });

  test('or says what is owed, if the cell cannot be read', () => {
    const workbook = after(edit(opened, next('Red', 'lots')), CANCEL);
    expect([nextGame(workbook), battles(workbook)[0].Result]).toEqual([
      'lots',
      expect.stringContaining('is owed a Next Game of -250'),
    ]);
  });

  test('in time for a battle that follows', () => {
    const crowded = edit(opened, { 'Banners/Red 2': { Player: 'Red', Territory: 'East' } });
    expect(points(after(crowded, CANCEL))[1]).toEqual([2000, 2250]);
  });

  test('but Resolve Battle does not', () => {
    const workbook = after(edit(opened, { 'Battles/B1': { Ruling: 'Draw' } }), RESOLVE);
    expect([nextGame(workbook), battles(workbook)[0]['Next Game Used']]).toEqual(['', '']);
  });
});
