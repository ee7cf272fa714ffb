import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { princes } from '../rules/turn-fixtures.js';
import { SPECTATOR } from '../support/page-requests.js';
import { pagesClub } from '../support/pages.js';
import { openOwnPage } from './own-page.js';

const START = princes({ 'Red 1': 'Cross', 'Blue 1': 'East' }, { 'Campaign/Name': { Value: 'Rain, mud; and war' } });
const DUE = Date.parse('2099-07-09T19:00Z');
const HOUR = 3_600_000;

function dated() {
  const clock = { now: DUE - 26 * HOUR };
  const host = pagesClub(START, { now: () => clock.now++ });
  host.book.timeZone = 'Europe/London';
  return { host, clock };
}

test('the organiser sets a deadline on their own clock, and a player sees it on theirs and saves it', async () => {
  const { host, clock } = dated();
  const own = await openOwnPage(host, undefined, { timezoneId: 'Europe/Paris', time: clock.now });
  await own.field('Date and time').fill('2099-07-09T21:00');
  await own.field('Days that it moves on').fill('7');
  await own.field('Run orders once').check();
  await own.press('Save');
  expect(host.row('Campaign', 'Orders due').Value).toBe('2099-07-09 20:00');
  expect(host.view().byItself).toEqual({ dueEvery: 7, runWhenDue: true, endWhenDone: false });
  expect(await own.field('Date and time').inputValue()).toBe('2099-07-09T21:00');

  const red = await openOwnPage(host, 'Red', { timezoneId: 'America/New_York', time: clock.now });
  await red.says(/Orders due: Thu, Jul 9, 3:00\sPM\s+1 day 2 hours left. They run then./);
  const [download] = await Promise.all([red.page.waitForEvent('download'), red.press('Add to Calendar')]);
  const entry = readFileSync(await download.path(), 'utf8');
  expect(download.suggestedFilename()).toBe('Turn 3.ics');
  expect(Math.max(...entry.split('\r\n').map((line) => Buffer.byteLength(line)))).toBeLessThanOrEqual(75);
  expect(entry.replaceAll('\r\n ', '').split('\r\n')).toEqual(
    expect.arrayContaining(['DTSTART:20990709T190000Z', 'SUMMARY:Rain\\, mud\\; and war: orders due\\, turn 3']),
  );
});

test.each(['opened after it', 'open as it passes'])('a page that is %s has the orders run', async (when) => {
  const { host, clock } = dated();
  host.organise('set-due', { due: DUE, runWhenDue: true });
  host.seal('Red', { banner: 'Red 1', order: 'Move', target: ['West'] });
  clock.now = when === 'opened after it' ? DUE : DUE - 30_000;
  const blue = await openOwnPage(host, 'Blue', { time: clock.now });
  clock.now = DUE;
  if (when !== 'opened after it') await blue.page.clock.runFor(60_000);
  await expect.poll(() => host.row('Banners', 'Red 1').Territory).toBe('West');
  expect(await blue.calls()).toEqual([{ ask: 'view' }]);
});

test('a spectator has the map, the standings and the news, and nothing to do', async () => {
  const { host } = dated();
  host.seal('Red', { banner: 'Red 1', order: 'Move', target: ['East'] });
  host.organise('run-orders');
  const own = await openOwnPage(host, SPECTATOR);
  await own.says(/Spectator · Turn 3.*Tap a territory/s);
  expect(await own.page.locator('nav button').allInnerTexts()).toEqual(['Map', 'Standings', 'News']);
  await own.press('Standings');
  await own.says(/Red.*Played under Border Princes/s);
  await own.press('News');
  await own.says(/Red.*East/s);
  expect(await own.page.locator('.page').textContent()).not.toMatch(/Organiser|Run Orders|Undo|Post to/);
});
