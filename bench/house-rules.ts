// What a club's house rules add to Resolve Battle and End Turn.
import { gridsOf } from '../src/campaign/procedure/start.js';
import { RULESETS } from '../src/rules/rulesets.js';
import { squares } from './campaigns.mjs';
import { installed } from './installed.js';
import { fromPanel, line, median, seconds } from './seasons.js';

const PLAYERS = ['Red', 'Blue', 'Green', 'Gold', 'Grey', 'Black', 'White', 'Pink'];
const TAGS = ['Mine', 'Fort', 'Village; Mine', 'Source', ''];
const COUNTERS = ['Glory', 'Gold pieces', 'Stores'];

/** Half are for a game, and half for the end of a turn, when most run for every territory. None asks a question. */
const RULES = [
  { when: 'After a game', who: 'Winner', amount: 3 },
  { when: 'End of turn', who: 'Owner', where: 'Mine; not Cut off', amount: 1 },
  { when: 'Attacker wins', who: 'Player', amount: 1, forEach: 'Mine held', max: 5 },
  { when: 'End of turn', who: 'Player', amount: 1, forEach: '3 Territories held', onlyIf: 'Turn 1+' },
  { when: 'Land is taken', who: 'Loser', amount: -1, onlyIf: 'Glory 1+' },
  { when: 'End of turn', who: 'Owner', where: 'Fort', amount: 1, forEach: 'Friendly neighbours' },
  { when: 'Before a game', who: 'Player', gets: 'Army points', amount: 10, forEach: 'Village held' },
  { when: 'End of turn', who: 'Owner', where: 'Village; not Fort', amount: -1, onlyIf: 'Territories behind 0+' },
  { when: 'After a game', who: 'Loser', where: 'not Home', amount: 1, forEach: "9 Opponent's territories" },
  { when: 'End of turn', who: 'Owner', amount: 1, onlyIf: 'Mine here 1' },
];

/** Club Rules, installed. Eight players each hold a band of the map, and Red has beaten Blue on their border. */
export function withRules(count, [width, height] = [14, 9]) {
  const map = squares(width, height);
  const territories = map.map(({ name, x, y, neighbours }, i) => ({
    name,
    x,
    y,
    adjacent: neighbours.join('; '),
    owner: PLAYERS[Math.floor((i * PLAYERS.length) / map.length)],
    ...(count && { tags: TAGS[i % TAGS.length] }),
  }));
  const stake = territories.find(({ owner }) => owner === 'Blue').name;
  const rule = (_, i) => ({ gets: COUNTERS[i % COUNTERS.length], ...RULES[i % RULES.length] });
  const rows = {
    territories,
    players: PLAYERS.map((name) => ({ name })),
    battles: [{ name: 'B1', attacker: 'Red', defender: 'Blue', territory: stake, winner: 'Attacker' }],
    ...(count && { counters: COUNTERS.map((name) => ({ name })), rules: Array.from({ length: count }, rule) }),
  };
  const ruleset = RULESETS.find(({ name }) => name === 'Club Rules');
  return installed(gridsOf(ruleset, { settings: {}, rows }));
}

/** Each from the panel's button to the end, with its preview. `measure` is given a way to take one. */
export function gameAndTurn(book, measure = (take) => take()) {
  const resolve = measure(() => fromPanel(book, { action: 'resolve', battle: 'B1' }));
  return { 'Resolve Battle': resolve, 'End Turn': measure(() => fromPanel(resolve.book, { action: 'end-turn' })) };
}

export function houseRules() {
  console.log(
    '| Rules | Territories | Action | Round trips | Computing, ms | Estimate, s |\n|--:|--:|---|--:|--:|--:|',
  );
  const [small, large] = [
    [14, 9],
    [42, 30],
  ];
  const cases = [...[0, 50, 100, 500].map((count) => [count, small]), ...[0, 100].map((count) => [count, large])];
  for (const [count, size] of cases)
    for (const [action, { trips, computing, estimate }] of Object.entries(gameAndTurn(withRules(count, size), median)))
      line(count, size[0] * size[1], action, trips, Math.round(computing), seconds(estimate));
}
