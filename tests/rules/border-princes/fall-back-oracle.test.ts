import fc from 'fast-check';
import { expect, test } from 'vitest';
import { run } from '../../support/campaign.js';
import { places, war } from './fixtures.js';

const NAMES = ['Ford', 'Ash', 'Birch', 'Cedar', 'Elm', 'Fir', 'Oak'];
const FRIENDS = { Red: ['Red'], Blue: ['Blue', 'Green'], Green: ['Green', 'Blue', 'Gold'], Gold: ['Gold', 'Green'] };
const PAIRS = NAMES.flatMap((a, i) => NAMES.slice(i + 1).map((b) => [a, b]));
const exactly = (length, item) => fc.array(item, { minLength: length, maxLength: length });
const oneOf = (...items) => fc.constantFrom(...items);

const maps = fc
  .record({
    borders: exactly(PAIRS.length, oneOf(false, false, false, true, true)),
    sites: exactly(
      NAMES.length - 1,
      fc.record({
        owner: oneOf('Blue', 'Blue', 'Blue', 'Blue', 'Green', 'Green', 'Green', 'Gold', 'Red', ''),
        players: oneOf(
          [],
          [],
          [],
          [],
          ['Blue'],
          ['Blue'],
          ['Blue'],
          ['Green'],
          ['Green'],
          ['Green'],
          ['Gold'],
          ['Blue', 'Green'],
          ['Blue', 'Blue'],
          ['Green', 'Green'],
          ['Blue', 'Gold'],
        ),
        refuses: oneOf(false, false, true),
      }),
    ),
  })
  .map(({ borders, sites }) => ({
    borders: PAIRS.filter((_, i) => borders[i]),
    sites: sites.map(({ owner, players, refuses }, i) => ({
      name: NAMES[i + 1],
      owner,
      banners: players.map((player, j) => ({ name: `${player} ${i + 2}${j}`, player, refuses })),
    })),
  }));

/** The chains with no territory twice, as the place where each banner ends. Blue's own make room if they do as well. */
function chains(map, mover, path, mayDisplace) {
  const touches = (name) => map.borders.some((pair) => pair.includes(name) && pair.includes(path.at(-1)));
  return map.sites.flatMap(({ name, owner, banners }) => {
    if (path.includes(name) || !touches(name) || !FRIENDS[mover.player].includes(owner)) return [];
    if (!banners.length) return [[[mover.name, name]]];
    if (banners.some(({ player }) => !FRIENDS.Blue.includes(player))) return [];
    const onward = banners.filter(mayDisplace).flatMap((banner) => chains(map, banner, [...path, name], mayDisplace));
    const least = Math.min(...onward.map(({ length }) => length));
    const shortest = onward.filter(({ length }) => length === least);
    const own = shortest.filter(([[leaver]]) => leaver.startsWith('Blue'));
    return (own.length ? own : shortest).map((rest) => [[mover.name, name], ...rest]);
  });
}

function allowedMoves(map) {
  const search = (mayDisplace) => chains(map, { name: 'Blue 1', player: 'Blue' }, ['Ford'], mayDisplace);
  const own = search(({ player }) => player === 'Blue');
  const found = own.length
    ? own
    : search(({ player, refuses }) => player === 'Blue' || (player === 'Green' && !refuses));
  const least = Math.min(...found.map(({ length }) => length));
  return found.length ? found.filter(({ length }) => length === least) : [[['Blue 1', '']]];
}

/** Where the banners end, down every line of choices. */
function endings(workbook, banners, answers = [], consulted = []) {
  const reply = run(workbook, { action: 'resolve', answers });
  expect(reply.problems).toBeUndefined();
  if (reply.status === 'done') return [places(reply.workbook)];
  const { to, text, options } = reply.question;
  const consent = options.includes('Yes');
  const name = (consent ? /move (\w+ \d+)/ : /(\w+ \d+)/).exec(text)[1];
  expect(to).toBe(name.split(' ')[0]);
  if (!consent) return options.flatMap((option) => endings(workbook, banners, [...answers, option], consulted));
  expect(consulted).not.toContain(name);
  const answer = banners.find((banner) => banner.name === name).refuses ? 'No' : 'Yes';
  return endings(workbook, banners, [...answers, answer], [...consulted, name]);
}

const distinct = (outcomes) => [...new Set(outcomes.map((outcome) => JSON.stringify(outcome)))].sort();

test('on random maps, the players can reach exactly the endings that a search of every chain allows', () => {
  const seen = new Set();
  const agrees = (map) => {
    const listed = (name) => map.borders.flatMap(([a, b]) => (a === name ? [b] : [])).join('; ');
    const sites = [{ name: 'Ford', owner: 'Blue', banners: [] }, ...map.sites];
    const before = war({
      land: Object.fromEntries(sites.map(({ name, owner }) => [name, [owner, listed(name)]])),
      banners: Object.fromEntries(sites.flatMap((site) => site.banners.map(({ name }) => [name, site.name]))),
    });
    const allowed = allowedMoves(map);
    const expected = allowed.map((moves) => ({ ...places(before), ...Object.fromEntries(moves) }));
    const banners = sites.flatMap((site) => site.banners);
    expect(distinct(endings(before, banners))).toEqual(distinct(expected));

    const [moves] = allowed;
    seen.add(moves[0][1] ? `chain of ${moves.length}` : 'scattered');
    if (moves.some(([name]) => name.startsWith('Green'))) seen.add('ally');
    if (moves.some(([, to]) => sites.find(({ name }) => name === to)?.banners.length > 1)) seen.add('shared');
  };
  fc.assert(fc.property(maps, agrees), { seed: 1187, numRuns: 300 });
  expect([...seen]).toEqual(
    expect.arrayContaining(['scattered', 'chain of 1', 'chain of 2', 'chain of 3', 'ally', 'shared']),
  );
});
