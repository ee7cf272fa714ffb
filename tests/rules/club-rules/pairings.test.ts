import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bestPairs } from '../../../src/rules/club-rules/pairings.js';
import { sum } from '../../../src/tables/collections.js';
import { newCampaign, playersOf } from '../../set-up/founding.js';
import { done, edit } from '../../support/campaign.js';
import { after, battles, END_TURN, RESOLVE, RUN_ORDERS, setting } from '../turn-fixtures.js';

function* everyPairing([first, ...rest], field) {
  if (first === undefined) return yield [];
  yield* everyPairing(rest, field);
  for (const other of rest.filter((one) => field.mayMeet(first, one))) {
    const left = rest.filter((one) => one !== other);
    for (const games of everyPairing(left, field)) yield [[first, other], ...games];
  }
}

/** Less is better, and an earlier figure decides before a later one. */
const faultsOf = (games, players, field) => [
  players.length - 2 * games.length,
  sum(players.filter((player) => !games.flat().includes(player)).map(field.turnsSatOut)),
  sum(games.map(([a, b]) => field.meetings(a, b))),
  sum(games.map(([a, b]) => Math.abs(field.rank(a) - field.rank(b)))),
];
const compared = (a, b) => a.map((figure, i) => figure - b[i]).find(Boolean) ?? 0;

test('no other way of pairing a small field is better', () => {
  const figures = (most, length) => fc.array(fc.nat(most), { minLength: length, maxLength: length });
  const fields = fc.record({
    size: fc.integer({ min: 0, max: 9 }),
    allied: fc.nat(7),
    ties: figures(9, 81),
    met: figures(3, 81),
    sat: figures(3, 9),
    ranks: figures(9, 9),
  });
  const isBest = ({ size, allied, ties, met, sat, ranks }) => {
    const players = Array.from({ length: size }, (_, i) => i);
    const field = {
      mayMeet: (a, b) => ties[9 * a + b] >= allied,
      turnsSatOut: (player) => sat[player],
      meetings: (a, b) => met[9 * a + b],
      rank: (player) => ranks[player],
    };
    const games = bestPairs(players, field);
    expect(new Set(games.flat()).size).toBe(2 * games.length);
    expect(games.filter(([a, b]) => !field.mayMeet(a, b))).toEqual([]);
    const [least] = [...everyPairing(players, field)].map((way) => faultsOf(way, players, field)).sort(compared);
    expect(faultsOf(games, players, field)).toEqual(least);
  };
  fc.assert(fc.property(fields, isBest), { seed: 1, numRuns: 400 });
});

test('200 players are all paired, near in rank and with no game repeated', () => {
  const players = Array.from({ length: 200 }, (_, i) => i);
  const meetings = (a, b) => (a >> 1 === b >> 1 ? 1 : 0);
  const field = { mayMeet: () => true, turnsSatOut: (player) => player % 7, meetings, rank: (player) => player };
  // No one may meet their usual partner, so the gaps in each four come to 4.
  expect(faultsOf(bestPairs(players, field), players, field)).toEqual([0, 0, 0, 200]);
});

describe('Run Orders', () => {
  const league = (count, edits) =>
    edit(newCampaign({ ruleset: 'Club Rules', preset: 'Stakes', players: playersOf(count) }), {
      ...setting('Pairings', 'Everyone plays'),
      ...edits,
    });
  const open = (workbook) => battles(workbook).filter(({ Status }) => Status === 'Open');
  const games = (workbook) => open(workbook).map(({ Attacker, Defender }) => `${Attacker} v ${Defender}`);
  const leftOut = ({ summary }) => summary.filter((line) => line.includes('left out'));
  const drawn = (book, { Battle }) =>
    after(edit(book, { [`Battles/${Battle}`]: { Winner: 'Draw' } }), { ...RESOLVE, battle: Battle });

  test('leaves each of five players out once in five turns, and repeats no game', () => {
    let workbook = league(5);
    const turns = [1, 2, 3, 4, 5].map(() => {
      const paired = done(workbook, RUN_ORDERS);
      workbook = after(open(paired.workbook).reduce(drawn, paired.workbook), END_TURN);
      return paired;
    });
    expect(turns.flatMap(leftOut).sort()).toEqual(
      playersOf(5).map(
        (name) => `${name} is left out, since the number of players is odd. They have not sat out before.`,
      ),
    );
    expect(new Set(turns.flatMap((turn) => games(turn.workbook))).size).toBe(10);
  });

  test('strands no team', () => {
    const teams = { 'Players/House 3': { Team: 'West' }, 'Players/House 4': { Team: 'West' } };
    expect(games(after(league(4, teams), RUN_ORDERS))).toHaveLength(2);
  });

  test('names those who are away, and non-players', () => {
    const absent = { 'Players/House 1': { Away: true }, 'Players/House 3': { 'Non-player': true } };
    const paired = done(league(4, absent), RUN_ORDERS);
    expect(games(paired.workbook)).toEqual(['House 2 v House 4']);
    expect(leftOut(paired)).toEqual([
      'House 1 is left out, since they are Away.',
      'House 3 is left out, since they are a non-player.',
    ]);
  });

  test('pairs no one in a rest turn', () => {
    const rested = done(league(4, setting('Orders a turn', 0)), RUN_ORDERS);
    expect(games(rested.workbook)).toEqual([]);
    expect(rested.summary).toContain('Turn 1 is a rest turn, so no one is paired.');
  });
});
