import { describe, expect, test } from 'vitest';
import { records, run } from '../support/campaign.js';
import { allied, empires, numbers, ordered, princes, RESOLVE, RUN_ORDERS } from './turn-fixtures.js';

/** The refusal, or else the Results. */
function told(workbook, request, ...answers) {
  const { problems, workbook: now } = run(workbook, { ...request, answers });
  const rows = records(now, request === RESOLVE ? 'Battles' : 'Orders');
  return (problems?.map(({ message }) => message) ?? rows.map(({ Result }) => Result)).join(' ');
}

const orders = (start, rows, ...answers) => told(ordered(start, ...rows), RUN_ORDERS, ...answers);
const TOGETHER = { 'Red 1': 'East', 'Blue 1': 'East' };
const FIGHT = { 'Battles/B1': { Territory: 'East', Attacker: 'Red 1', Defender: 'Blue 1' } };
const attack = (Marched) => ({ 'Battles/B1': { From: 'West', Territory: 'Cross', 'Points Moved': 10, Marched } });

describe.each([
  [
    'a banner turned back by a stayer',
    (ties) => orders(princes({ 'Red 1': 'Cross', 'Blue 1': 'East' }, ties), [['Red 1', 'Move', 'East']]),
  ],
  [
    'a banner that gives way',
    (ties) =>
      orders(
        princes({ 'Red 1': 'West', 'Blue 1': 'East' }, ties),
        [
          ['Red 1', 'Move', 'Cross'],
          ['Blue 1', 'Move', 'Cross'],
        ],
        'Red 1',
      ),
  ],
  ['a banner that takes no land', (ties) => orders(princes({ 'Red 1': 'Cross' }, ties), [['Red 1', 'Move', 'East']])],
  ['a refused raid', (ties) => orders(princes({ 'Red 1': 'Cross' }, ties), [['Red 1', 'Raze', 'East']])],
  ['a refused battle of banners', (ties) => told(princes(TOGETHER, { ...FIGHT, ...ties }), RESOLVE)],
  ['a refused move of points', (ties) => orders(numbers(ties), [['West', 'Cross', 10]])],
  ['a refused attack', (ties) => told(numbers({ ...attack(false), ...ties }), RESOLVE)],
  ['points that march home', (ties) => told(numbers({ ...attack(true), ...ties }), RESOLVE)],
  ['an army that captures nothing', (ties) => orders(empires({ 'Red 1': 'Cross' }, ties), [['Red 1', 'East; NE']])],
  [
    'an army that finds no fight',
    (ties) => orders(empires({ 'Red 1': 'West', 'Blue 1': 'Cross' }, ties), [['Red 1', 'Cross']]),
  ],
  ['a refused battle of armies', (ties) => told(empires(TOGETHER, { ...FIGHT, ...ties }), RESOLVE)],
])('%s', (_, story) => {
  test.each([
    ['Blue', 'Red'],
    ['Red', 'Blue'],
  ])("is told once that the alliance is in %s's row", (lister, listed) => {
    expect(story(allied(lister, listed)).match(/Only \w+'s row|End Alliance/g)).toEqual([
      `Only ${lister}'s row`,
      'End Alliance',
    ]);
  });

  test.each([
    ['both rows list it', { ...allied('Red', 'Blue'), ...allied('Blue', 'Red') }],
    ['they are team-mates', { 'Players/Red': { Team: 'A' }, 'Players/Blue': { Team: 'A', Allies: 'Red' } }],
  ])('gets no such hint if %s', (_, ties) => {
    expect(story(ties)).toMatch(/^(?!.*End Alliance).+/);
  });
});
