import { describe, expect, test } from 'vitest';
import { checkCampaign } from '../../src/actions/check.js';
import { sidesOf } from '../../src/campaign/procedure/sides.js';
import { TERRAINS } from '../../src/campaign/schema/tables.js';
import { RULESETS } from '../../src/rules/rulesets.js';
import { teamsIn } from '../../src/set-up/typed-names.js';
import { kindsOfCampaign } from '../../src/views/kinds-of-campaign.js';
import { whatWasSet } from '../../src/views/what-was-set.js';
import { after, battles, ordered, princes, RUN_ORDERS, setting } from '../rules/turn-fixtures.js';
import { edit, records, row } from '../support/campaign.js';
import { borderedMap, newCampaign, opened, playersOf, stepsFrom } from './founding.js';

const PRESETS = RULESETS.flatMap(({ name, presets }) => presets.map((preset) => [name, preset.name]));

function expectSound(options) {
  const campaign = opened(newCampaign(options));
  const { lastTurn, valueToWin } = campaign.settings;
  const sides = sidesOf(campaign);
  const open = campaign.territories.rows.filter(({ terrain }) => terrain !== 'Impassable');
  expect(lastTurn > 1).toBe(options.preset !== 'Battles only');
  expect(new Set(sides.map(({ territories }) => territories)).size).toBe(1);
  expect(sides[0].territories).toBeGreaterThan(0);
  expect(campaign.territories.rows.filter(({ owner, terrain }) => owner && terrain === 'Impassable')).toEqual([]);
  if (valueToWin !== null) {
    expect(valueToWin).toBeGreaterThan(sides[0].value);
    expect(valueToWin).toBeLessThanOrEqual(open.reduce((total, { value }) => total + value, 0));
  }
  expect(checkCampaign(campaign)).toEqual({ problems: [], warnings: [] });
}

describe.each(PRESETS)('%s, %s', (ruleset, preset) => {
  test.each([
    [2, 'hex', undefined],
    [2, 'square', 4],
    [5, 'square', undefined],
    [7, 'hex', 14],
    [200, 'hex', 420],
  ])('is sound for %i players on a %s map of size %s', (count, map, size) => {
    expectSound({ ruleset, preset, players: playersOf(count), map, size });
  });

  test('is sound on a club’s own map, with Values and Impassable land', () => {
    const territories = borderedMap(18, (i) => [
      i % 6 === 0 ? 'Impassable' : '',
      '',
      i % 6 === 0 ? 100 : 1 + (i % 4) / 2,
    ]);
    expectSound({ ruleset, preset, players: playersOf(3), territories });
  });
});

test('without a preset, a ruleset gives the one that the menu offers first', () => {
  for (const [ruleset, preset] of kindsOfCampaign(RULESETS).map(({ name, presets }) => [name, presets[0].name]))
    expect(newCampaign({ ruleset, players: playersOf(2) })).toEqual(
      newCampaign({ ruleset, preset, players: playersOf(2) }),
    );
});

test('a list of names is laid out so that its Impassable land cuts nothing off', () => {
  const rows = Array.from({ length: 12 }, (_, i) => [`Place ${i}`, i > 2 && i < 9 ? 'Impassable' : '']);
  const territories = [['Territory', 'Terrain'], ...rows];
  const campaign = opened(newCampaign({ ruleset: 'Border Princes', players: playersOf(2), territories }));
  expect(stepsFrom(campaign, [campaign.territories.find('Place 0')]).size).toBe(6);
});

describe('Roll to conquer', () => {
  const valueToWin = (options) =>
    opened(newCampaign({ ruleset: 'Club Rules', preset: 'Roll to conquer', ...options })).settings.valueToWin;

  test.each([2, 3, 4, 8, 200])('is won with 10 on the usual map for %i players', (count) => {
    expect(valueToWin({ players: playersOf(count) })).toBe(10);
  });

  test('has no Value to win on a map that is worth nothing', () => {
    expect(valueToWin({ players: playersOf(2), territories: borderedMap(6, () => ['', '', 0]) })).toBeNull();
  });
});

describe('Stakes', () => {
  const stakes = (options) =>
    newCampaign({ ruleset: 'Club Rules', preset: 'Stakes', players: playersOf(3), ...options });

  test.each([
    ['a made list', undefined],
    ['a club’s names', [...'ABCDEFG'].map((name) => [name])],
    ['a club’s map with few borders', [['Territory', 'Adjacent'], ['A', 'B'], ['B'], ['C'], ['D']]],
  ])('has no places or borders, and land to play for, from %s', (_, territories) => {
    const workbook = stakes({ territories });
    const rows = records(workbook, 'Territories');
    expect(workbook.Campaign).toContainEqual(['Grid', 'None']);
    expect(rows.filter(({ X, Y, Adjacent }) => `${X}${Y}${Adjacent}`)).toEqual([]);
    expect(rows.some(({ Owner }) => !Owner)).toBe(true);
    for (const { Player, Home } of records(workbook, 'Players'))
      expect(rows).toContainEqual(expect.objectContaining({ Territory: Home, Owner: Player }));
  });

  test('deals equal Value, and leaves the prizes unclaimed', () => {
    const values = [50, 1, 2, 3, 4, 5, 6, 20, 30, 40, 60, 70];
    const territories = [['Territory', 'Value'], ...values.map((value) => [`Worth ${value}`, value])];
    expect(sidesOf(opened(stakes({ territories }))).map(({ value }) => value)).toEqual([7, 7, 7]);
  });

  test('is refused if too little can be held', () => {
    const territories = [['Territory', 'Terrain'], ['A'], ['B'], ['C', 'Impassable']];
    expect(() => stakes({ territories })).toThrow(/Only 2 territories can be held/);
  });
});

test('a preset may have a usual size of its own, which a given size overrules', () => {
  const options = { ruleset: "The Numbers' Game", preset: 'Full campaign', players: playersOf(5) };
  expect(records(newCampaign(options), 'Territories')).toHaveLength(30);
  expect(records(newCampaign({ ...options, size: 33 }), 'Territories')).toHaveLength(33);
});

test.each(['Stakes', 'Take the tile', 'Glory and buildings'])(
  '%s is refused if every territory would be a Home',
  (preset) => {
    const territories = [['Territory', 'Terrain'], ['A'], ['B'], ['C'], ['Peak', 'Impassable']];
    expect(() => newCampaign({ ruleset: 'Club Rules', preset, players: playersOf(3), territories })).toThrow(
      /Every territory would be a Home/,
    );
  },
);

describe('War of factions', () => {
  const players = ['Ann', 'Bob', 'Cy', 'Dee', 'Ed'];
  const war = (typed = '', options = {}) =>
    newCampaign({ ruleset: 'Club Rules', preset: 'War of factions', players, teams: teamsIn(typed), ...options });

  test.each([
    ['', ['The Crown', 'The Rebels', 'The Crown', 'The Rebels', 'The Crown']],
    ['Red, Blue and Green', ['Red', 'Blue', 'Green', 'Red', 'Blue']],
    ['North: ann, Bob and Ed; South', ['North', 'North', 'South', 'South', 'North']],
    ['North: Ed\nSouth: Ann', ['South', 'North', 'South', 'North', 'North']],
  ])('puts everyone in a team, given %j, and each team has land, a Home and a Colour', (typed, wanted) => {
    const workbook = war(typed);
    expect(records(workbook, 'Players').map(({ Team }) => Team)).toEqual(wanted);
    const teams = records(workbook, 'Teams');
    expect(new Set(teams.map(({ Colour }) => Colour)).size).toBe(new Set(wanted).size);
    for (const { Team, Home } of teams) expect(row(workbook, 'Territories', Home).Owner).toBe(Team);
  });

  test.each([
    ['North', /from 2 to 5 teams, not 1/],
    ['North; north', /is there twice/],
    ['North: Ann, Zed; South', /"Zed" is in a team, but is not one of the players/],
    ['North: Ann; South: Ann', /Ann is listed twice/],
    ['North: Ann, Bob, Cy, Dee, Ed; South', /No player is left for South/],
  ])('refuses %j', (typed, why) => {
    expect(() => war(typed)).toThrow(why);
  });

  test('gives a player’s land on the club’s own map to their team', () => {
    const territories = [['Territory', 'Owner'], ['A', 'Ann'], ['B', 'Bob'], ['C', 'Cy'], ['D'], ['E']];
    const owners = records(war('', { territories }), 'Territories').map(({ Owner }) => Owner);
    expect(owners).toEqual(['The Crown', 'The Rebels', 'The Crown', '', '']);
  });

  test('is the only preset that takes teams', () => {
    expect(() => war('North; South', { preset: 'Stakes' })).toThrow(/In Stakes, players hold the land/);
  });

  test('tells the club of its teams and its house rules', () => {
    const told = whatWasSet(opened(war()), undefined).join('\n');
    expect(told).toMatch(/The Rebels, whose Home is .+: Bob and Dee\./);
    expect(told).toContain('Call up reserves on Actions; Supplies on Counters; 5 house rules on Rules.');
  });
});

test.each(TERRAINS.filter((terrain) => terrain !== 'Impassable'))(
  'a Full campaign of Border Princes has one mission for a battle on %s',
  (Terrain) => {
    const { Rules } = newCampaign({ ruleset: 'Border Princes', players: playersOf(2) });
    const field = princes({ 'Red 1': 'Cross', 'Blue 1': 'East' }, { 'Territories/East': { Terrain } });
    const attack = ordered({ ...field, Rules }, ['Red 1', 'Move', 'East']);
    const [{ Result }] = battles(after(edit(attack, setting('Terrain tests', 'None')), RUN_ORDERS));
    expect(Result.match(/Mission: /g)).toHaveLength(1);
    expect(Result).toContain(records({ Rules }, 'Rules').find(({ Where }) => Where === Terrain).Amount);
  },
);
