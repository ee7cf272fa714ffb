// Resolves and undoes a battle on each real map in the folder given, in every ruleset, and counts its dashed routes.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { plainBattle } from '../bench/campaigns.mjs';
import { map as picture, run } from '../dist/node/index.js';
import { campaignOn, readMap } from '../scripts/real-maps.mjs';
import { finish, test } from './tally.mjs';

const folder = process.argv[2];
const RULESETS = ['Border Princes', "The Numbers' Game", 'Special Circumstances'];
const ONE_WAY_BORDERS = { 'risk.csv': 1, 'fire-in-the-lake.csv': 3 };
/** The most dashed routes that a picture may have when it is given no positions. */
const MOST_ROUTES = {
  'diplomacy.csv': 20,
  'fire-in-the-lake.csv': 40,
  'risk.csv': 4,
  'spain-provinces.csv': 2,
  'us-counties.csv': 400,
};

function resolve(workbook, choose = ({ options }) => options[0]) {
  for (const answers = []; ; ) {
    const reply = run(workbook, { action: 'resolve', answers });
    if (reply.status !== 'question') return reply;
    answers.push(choose(reply.question));
  }
}

function resolvesAndUndoes(start) {
  const reply = resolve(start);
  assert.equal(reply.status, 'done', JSON.stringify(reply.problems));
  assert.notDeepEqual(reply.workbook.Territories, start.Territories);
  const { workbook } = run(reply.workbook, { action: 'undo' });
  for (const sheet of ['Territories', 'Banners', 'Battles'].filter((name) => start[name])) {
    // The upgrade's new columns stay, empty.
    const [header, ...rows] = workbook[sheet];
    const padded = start[sheet].map((cells) => header.map((_, i) => cells[i] ?? ''));
    assert.deepEqual(rows, padded.slice(1));
  }
}

/** Across a border that only `lister` lists, an attack is allowed both ways, and so is a retreat. */
function countsBothWays(map, lister, listed) {
  for (const [field, other] of [
    [lister, listed],
    [listed, lister],
  ]) {
    assert.equal(resolve(campaignOn(map, "The Numbers' Game", field, other.name)).status, 'done');
    const from = field.neighbours.find((name) => name !== other.name);
    const { workbook } = resolve(campaignOn(map, 'Border Princes', field, from), () => other.name);
    assert.equal(workbook.Banners[2][2], other.name);
  }
}

/** Prints how many borders are dashed routes, with the map's own X and Y if it has any, and without. */
function countRoutes(file, map) {
  const routes = (places) => picture(campaignOn(places, RULESETS[0])).split('class="route"').length - 1;
  const ends = map.flatMap(({ name, neighbours }) =>
    neighbours.filter((other) => other !== name).map((other) => [name, other]),
  );
  const borders = new Set(ends.map((pair) => pair.sort().join('\n'))).size;
  const placed = map.some(({ x }) => x !== '') ? `${routes(map)} with X and Y, ` : '';
  const unplaced = routes(map.map((territory) => ({ ...territory, x: '', y: '' })));
  console.log(`${file}: of ${borders} borders, dashed routes are ${placed}${unplaced} with no positions`);
  assert.ok(unplaced <= (MOST_ROUTES[file] ?? Infinity), `it has ${unplaced}`);
}

for (const file of readdirSync(folder).filter((name) => name.endsWith('.csv'))) {
  const map = readMap(join(folder, file));
  const byName = new Map(map.map((territory) => [territory.name, territory]));
  if (byName.size < map.length) {
    test(`${file} is refused, with its first repeats named and the rest counted`, () => {
      const names = map.map(({ name }) => name.toLowerCase());
      const repeated = new Set(names.filter((name, i) => names.indexOf(name) !== i)).size;
      const { problems } = resolve(campaignOn(map, RULESETS[0]));
      assert.ok(problems.length < 20);
      assert.match(problems[0].message, /The name ".+" is repeated/);
      assert.match(problems.at(-1).message, new RegExp(`${repeated} in all`));
    });
    continue;
  }
  for (const ruleset of RULESETS) test(`${file}: ${ruleset}`, () => resolvesAndUndoes(campaignOn(map, ruleset)));
  test(`${file}: few borders are dashed routes`, () => countRoutes(file, map));
  test(`${file}: one-way borders are reported, and count both ways`, () => {
    const oneWay = map.flatMap((lister) =>
      lister.neighbours
        .map((name) => [lister, byName.get(name)])
        .filter(([, listed]) => !listed.neighbours.includes(lister.name)),
    );
    const { warnings } = run(campaignOn(map, RULESETS[0]), { action: 'check' });
    assert.equal(
      warnings.filter(({ message }) => message.startsWith('One-way border')).length,
      ONE_WAY_BORDERS[file] ?? oneWay.length,
    );
    for (const [lister, listed] of oneWay) countsBothWays(map, lister, listed);
  });
}
const counties = readMap(join(folder, 'us-counties.csv'));
test('a plain battle on us-counties.csv takes 70 calls or fewer', () => {
  const { status, calls } = run(plainBattle(counties, 750), { action: 'resolve' });
  assert.equal(status, 'done');
  assert.ok(calls.reads + calls.writes <= 70, `it took ${calls.reads + calls.writes}`);
});
finish();
