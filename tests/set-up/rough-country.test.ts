import { describe, expect, test } from 'vitest';
import { records } from '../support/campaign.js';
import { borderedMap, newCampaign, opened, playersOf, stepsFrom } from './founding.js';

const FULL = { ruleset: 'Border Princes', preset: 'Full campaign' };
const isWater = ({ terrain }) => terrain === 'River' || terrain === 'Bridge';
const gapIn = (amounts) => Math.max(...amounts) - Math.min(...amounts);

const MAPS = ['hex', 'square'].flatMap((map) =>
  [2, 4, 8].flatMap((count) => [1, 2, 3].map((seed) => [map, count, seed])),
);

describe.each(MAPS)('a %s map for %i players, from seed %i', (map, count, seed) => {
  const campaign = opened(newCampaign({ ...FULL, map, seed, players: playersOf(count) }));
  const all = campaign.territories.rows;
  const ofKind = (...kinds) => all.filter(({ terrain }) => kinds.includes(terrain));
  const beside = (territory) => campaign.borders().neighbours(territory);
  const lands = campaign.players.rows.map((player) => all.filter(({ owner }) => owner === player));

  test('is connected without its Impassable land', () => {
    expect(stepsFrom(campaign, [lands[0][0]]).size).toBe(all.length - ofKind('Impassable').length);
  });

  test('has forests, and mountains that stand in ranges', () => {
    expect(ofKind('Forest').length).toBeGreaterThan(0);
    expect(ofKind('Mountain').length).toBeGreaterThan(0);
    for (const mountain of ofKind('Mountain'))
      expect(beside(mountain).some(({ terrain }) => terrain === 'Mountain' || terrain === 'Impassable')).toBe(true);
  });

  test('has rivers, each of which runs from a Mountain to the coast', () => {
    if (count > 2) expect(ofKind('River').length).toBeGreaterThan(0);
    for (const water of all.filter(isWater)) {
      const river = [...stepsFrom(campaign, [water], isWater).keys()];
      expect(river.flatMap(beside).some(({ terrain }) => terrain === 'Mountain')).toBe(true);
      expect(river.some((place) => beside(place).length < (map === 'hex' ? 6 : 4))).toBe(true);
    }
  });

  test('starts everyone on three plain territories', () => {
    for (const land of lands)
      expect(land.map(({ terrain, value }) => [terrain, value])).toEqual(Array(3).fill(['Plains', 1]));
  });

  test('has a town and a special territory for each player, about as near to one as to another', () => {
    const specials = all.filter(({ special }) => special);
    expect(specials.map(({ value }) => value).sort((a, b) => b - a)).toEqual([10, ...Array(count).fill(5)]);
    const views = lands.map((land) => stepsFrom(campaign, land));
    const nearest = (value) =>
      views.map((steps) => Math.min(...specials.filter((site) => site.value === value).map((site) => steps.get(site))));
    expect(gapIn(nearest(5))).toBe(0);
    expect(gapIn(nearest(10))).toBeLessThanOrEqual(Math.max(1, count / 2));
  });
});

test('a large map has every kind of terrain, and the same again from the same seed', () => {
  const options = { ...FULL, players: playersOf(4), size: 120 };
  const workbook = newCampaign(options);
  expect(new Set(records(workbook, 'Territories').map(({ Terrain }) => Terrain))).toEqual(
    new Set(['', 'Road', 'Bridge', 'Forest', 'River', 'Mountain', 'Swamp', 'Impassable']),
  );
  expect(newCampaign(options)).toEqual(workbook);
});

test('a club’s own map gets terrain but nothing Impassable, and keeps all that the club gave', () => {
  const cellsOf = (i) => [i % 5 ? '' : i % 2 ? 'Plains' : 'Woods', i % 7 ? '' : 'Our shrine', i % 3 ? '' : 1];
  const rows = records(
    newCampaign({ ...FULL, players: playersOf(3), territories: borderedMap(48, cellsOf) }),
    'Territories',
  );
  rows.forEach(({ Terrain, Special, Value }, i) => {
    const [terrain, special, value] = cellsOf(i);
    if (terrain) expect(Terrain).toBe(terrain);
    if (special || value) expect([Special, Value]).toEqual([special, value]);
  });
  const terrains = rows.map(({ Terrain }) => Terrain);
  expect(terrains).toEqual(expect.arrayContaining(['Mountain', 'River', 'Forest']));
  expect(terrains).not.toContain('Impassable');
  expect(rows.filter(({ Value }) => Value > 1)).toHaveLength(4);
});
