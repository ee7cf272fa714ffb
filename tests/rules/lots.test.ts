import { expect, test } from 'vitest';
import { waiting } from './offers.js';
import { clash } from './special-circumstances/fixtures.js';
import { allied, empires, ordered, princes, RESOLVE, RUN_ORDERS } from './turn-fixtures.js';

const TWO = { 'Red 1': 'Cross', 'Blue 1': 'Cross' };
const THREE = { ...TWO, 'Green 1': 'Cross' };
const converge = (other, edits) =>
  ordered(princes({ 'Red 1': 'West', [other]: 'North' }, edits), ['Red 1', 'Move', 'Cross'], [other, 'Move', 'Cross']);
const swap = ordered(
  princes({ 'Red 1': 'Cross', 'Blue 1': 'East' }),
  ['Red 1', 'Move', 'East'],
  ['Blue 1', 'Move', 'Cross'],
);

test.each([
  ['presses on', swap, RUN_ORDERS],
  ['turned back', converge('Green 1', allied('Red', 'Green')), RUN_ORDERS],
  ['takes control', princes(TWO, allied('Red', 'Blue')), RUN_ORDERS],
  ['combatants', princes(THREE), RUN_ORDERS],
  ['defender', princes(TWO), RUN_ORDERS],
  ['combatants', empires(THREE), RUN_ORDERS],
  ['attacker', empires(TWO), RUN_ORDERS],
  ['came first', clash({ 'Red 1': {}, 'Green 1': {}, 'Blue 1': {} }, 'Green 1'), RESOLVE],
])('the choice "%s" between different players may be drawn by lot', (topic, workbook, command) => {
  const [{ key, to, lot }] = waiting(workbook, command);
  expect([JSON.parse(key)[0], to, lot]).toEqual([topic, 'Organiser', true]);
});

test("a choice among one player's banners stays that player's", () => {
  const [{ to, lot }] = waiting(converge('Red 2'), RUN_ORDERS);
  expect([to, lot]).toEqual(['Red', undefined]);
});
