// Estimates from the cost model, as in ../../speed.test.ts.
import { expect, test } from 'vitest';
import { loadSample } from '../../../bench/installed.js';
import { fromPages, midCampaign } from '../../../bench/pages.js';
import { longestLockWait, startClock } from '../../../src/sheets/run/clock.js';
import { RULESET_NAMES } from '../../support/campaign.js';

test.each([
  ...RULESET_NAMES.map((ruleset) => [`the ${ruleset} sample`, () => loadSample(ruleset).book]),
  ['126 territories with a long Log', midCampaign],
])('all through a turn of %s, a page opens in 2.5 s, and the lock’s wait covers twenty players', (_, make) => {
  const { open, ...requests } = fromPages(make());
  expect(open.ms).toBeLessThanOrEqual(2500);
  expect(open.cells).toBeLessThanOrEqual(10_000);
  expect(open.trace.join()).not.toMatch(/\.(set|flush)/);
  expect(Object.keys(requests)).toEqual(expect.arrayContaining(['seal', 'ready', 'report', 'confirm', 'run-orders']));
  startClock('page');
  // The last waits for nineteen, none of whom holds the lock for the whole of a request.
  expect(19 * Math.max(...Object.values(requests).map(({ ms }) => ms))).toBeLessThanOrEqual(longestLockWait());
  startClock('click');
});
