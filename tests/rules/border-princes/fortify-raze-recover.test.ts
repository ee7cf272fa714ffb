import { expect, test } from 'vitest';
import { refused, row } from '../../support/campaign.js';
import { after, afterOrders, banner, END_TURN, land, ordered, places, princes, RUN_ORDERS } from '../turn-fixtures.js';

const RAZED_WEST = { 'Territories/West': { Razed: true } };

test('Fortify lasts into later turns', () => {
  const fortified = afterOrders(princes({ 'Red 1': 'West' }), ['Red 1', 'Fortify']);
  expect(banner(after(fortified, END_TURN), 'Red 1').Fortified).toBe(true);
});

test('Fortify is refused on razed land', () => {
  const typed = ordered(princes({ 'Red 1': 'West' }, RAZED_WEST), ['Red 1', 'Fortify']);
  expect(refused(typed, RUN_ORDERS)[0]).toMatch(/West is razed/);
});

test('Raze with no target razes the player’s own territory', () => {
  const workbook = afterOrders(princes({ 'Red 1': 'West' }), ['Red 1', 'Raze']);
  expect(land(workbook, 'West')).toMatchObject({ Owner: 'Red', Razed: true });
});

test('a raid razes an enemy’s territory, and neither the banner nor control moves', () => {
  const workbook = afterOrders(princes({ 'Red 1': 'Cross' }), ['Red 1', 'Raze', 'East']);
  expect(land(workbook, 'East')).toMatchObject({ Owner: 'Blue', Razed: true });
  expect(places(workbook)).toEqual({ 'Red 1': 'Cross' });
});

test('Recover clears Razed', () => {
  const workbook = afterOrders(princes({ 'Red 1': 'West' }, RAZED_WEST), ['Red 1', 'Recover']);
  expect(land(workbook, 'West').Razed).toBe(false);
});

test.each([
  ['Fortify', {}],
  ['Raze', {}],
  ['Recover', RAZED_WEST],
])('%s fails for a banner that is attacked', (order, edits) => {
  const start = princes({ 'Red 1': 'West', 'Blue 1': 'Cross' }, edits);
  const workbook = afterOrders(start, ['Red 1', order], ['Blue 1', 'Move', 'West']);
  expect([land(workbook, 'West'), banner(workbook, 'Red 1')]).toEqual([land(start, 'West'), banner(start, 'Red 1')]);
  expect(row(workbook, 'Orders', 'O1')).toMatchObject({ Status: 'Done', Result: expect.stringMatching(/fails/) });
});

test.each([
  ['an enemy banner enters', 'Blue 1'],
  ['a friend takes', 'Red 2'],
])('a raid fails on a territory that %s in the same run', (_, comer) => {
  const start = princes({ 'Red 1': 'Cross', [comer]: 'SE' });
  expect(land(afterOrders(start, ['Red 1', 'Raze', 'East'], [comer, 'Move', 'East']), 'East').Razed).toBeFalsy();
});

test('a raid succeeds on a territory whose guard marches away', () => {
  const start = princes({ 'Red 1': 'Cross', 'Blue 1': 'East' });
  expect(land(afterOrders(start, ['Red 1', 'Raze', 'East'], ['Blue 1', 'Move', 'SE']), 'East').Razed).toBe(true);
});
