import { expect, test } from 'vitest';
import { crowdedOrders, fullGrid, plainBattle, squares } from '../bench/campaigns.mjs';
import { click, installed } from '../bench/installed.js';
import { apply, prepare, total } from '../bench/measure.js';
import { toWorkbook } from '../src/stand-in/workbook.js';
import { records } from './support/campaign.js';

const RESOLVE = { action: 'resolve' };

test('a chain across a full 44 × 44 grid is found, and is a shortest one', () => {
  const before = fullGrid(44);
  const after = records(toWorkbook(apply(prepare(before, RESOLVE)).book), 'Banners');
  expect(records(before, 'Banners').filter(({ Territory }, i) => Territory !== after[i].Territory)).toHaveLength(86);
});

test('a plain battle on 3,172 territories takes 70 calls or fewer, with the Log, Map and Standings', () => {
  const { calls, trace } = apply(prepare(plainBattle(squares(61, 52), 750), RESOLVE));
  expect(total(calls)).toBeLessThanOrEqual(70);
  for (const sheet of ['Log', 'Map', 'Standings']) expect(trace.join()).toContain(`${sheet}!`);
});

test('3,333 orders with 361 questions stay within their ceilings', () => {
  const book = installed(crowdedOrders(100, 361));
  const { questions, trips, cells } = click(book, 'runOrders');
  expect(records(toWorkbook(book), 'Orders').filter(({ Status }) => Status === 'Done')).toHaveLength(3333);
  expect(questions).toBe(361);
  expect(trips).toBeLessThanOrEqual(50 + 2 * questions);
  expect(cells).toBeLessThanOrEqual(1_000_000);
});
