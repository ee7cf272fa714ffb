import { expect, test } from 'vitest';
import { PALETTE } from '../../src/campaign/schema/colours.js';
import { armsOf, UNCLAIMED } from '../../src/map/tokens.js';
import { RULESETS } from '../../src/rules/rulesets.js';
import { newCampaignSheets } from '../../src/set-up/new-campaign.js';
import { pairs } from '../../src/tables/collections.js';
import { chartOf } from '../../src/views/chart.js';
import { playerColours } from '../../src/views/scene.js';
import { campaign } from '../support/campaign.js';
import { run } from '../support/memory-store.js';
import { requestsTo } from '../support/requests.js';
import { opened } from '../views/season.js';

/** CIELAB, which is not the measure that the colours are chosen by. */
function lab(code: string) {
  const [r, g, b] = [1, 3, 5].map((at) => ((Number.parseInt(code.slice(at, at + 2), 16) / 255 + 0.055) / 1.055) ** 2.4);
  const [x, y, z] = [
    0.4339 * r + 0.3762 * g + 0.1899 * b,
    0.2126 * r + 0.7152 * g + 0.0722 * b,
    0.0177 * r + 0.1095 * g + 0.8728 * b,
  ].map(Math.cbrt);
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

const apart = (a: string, b: string) => Math.hypot(...lab(a).map((value, i) => value - lab(b)[i]));
const LEAST = 20;

test('no two of the palette’s tints look alike, or like unclaimed land', () => {
  const tints = armsOf({ players: PALETTE.map((colour) => ({ name: colour, colour })) }).map(({ tint }) => tint);
  expect(Math.min(...pairs([...tints, UNCLAIMED]).map(([a, b]) => apart(a, b)))).toBeGreaterThan(LEAST);
});

test.each([10, 30, 100])('in a new campaign of %i players, no realms that meet look alike', (size) => {
  const players = ['Red', 'Teal', ...Array.from({ length: size - 2 }, (_, i) => `House ${i}`)];
  const ruleset = RULESETS.find(({ name }) => name === "The Numbers' Game");
  const chart = chartOf(opened(newCampaignSheets(ruleset, { name: 'Test', players, map: 'hex', seed: 1 })), []);
  const tints = armsOf(chart).map(({ tint }) => tint);
  // The realms begin apart, so they are spread until all the land is held.
  while (chart.places.some(({ owner }) => owner === undefined)) {
    const owners = chart.places.map(({ owner }) => owner);
    for (const [i, place] of chart.places.entries())
      place.owner ??= chart.neighbours[i].map((j) => owners[j]).findLast((owner) => owner !== undefined);
  }
  const gaps = chart.places.flatMap(({ owner }, i) =>
    chart.neighbours[i]
      .map((j) => chart.places[j].owner)
      .flatMap((other) => (owner < other ? apart(tints[owner], tints[other]) : [])),
  );
  expect(gaps.length).toBeGreaterThan(size);
  expect(Math.min(...gaps)).toBeGreaterThan(LEAST);
});

test('a typed colour is left alone and kept clear of, and a newcomer changes no one’s', () => {
  const before = campaign('Club Rules', {
    players: [{ name: 'Bea', colour: '#0a70b0' }, { name: 'Cal' }, { name: 'Dee' }],
    territories: ['Bea', 'Cal', 'Dee', ''].map((owner, i) => ({ name: `Field ${i}`, owner })),
  });
  const colours = (workbook) => [...playerColours(opened(workbook)).values()];
  expect(colours(before)).toEqual(['#0a70b0', PALETTE[1], PALETTE[2]]);
  const { workbook } = requestsTo(run).playOut(before, { action: 'add-player', player: 'Abe' });
  expect(colours(workbook)).toEqual([PALETTE[3], ...colours(before)]);
});
