import { expect, test } from 'vitest';
import { RATES, shareOf } from '../../../src/sheets/web/admit.js';
import { princes } from '../../rules/turn-fixtures.js';
import { SPECTATOR } from '../../support/page-requests.js';
import { pagesClub } from '../../support/pages.js';

const START = princes({ 'Red 1': 'Cross', 'Blue 1': 'East' });

test('a spectator’s view has the map, the standings and the news, and nothing of anyone’s own', () => {
  const host = pagesClub(START);
  host.seal('Red', { banner: 'Red 1', order: 'Move', target: ['East'] });
  host.organise('run-orders');
  const [seen, all] = [host.view(SPECTATOR), host.view()];
  expect(seen).toMatchObject({ isSpectator: true, standings: all.standings, chart: all.chart });
  expect(all.games).toHaveLength(1);
  const filled = Object.keys(seen).filter((key) => seen[key] !== '' && seen[key]?.length !== 0);
  expect(filled.sort()).toEqual(['chart', 'isSpectator', 'latestTurn', 'ruleset', 'standings', 'title', 'turn']);
  const { html } = host.get({ k: host.keys.get(SPECTATOR) });
  for (const [who, key] of host.keys) expect(html.includes(key)).toBe(who === SPECTATOR);
});

test('the link is replaced alone, and stops with the pages', () => {
  const host = pagesClub(START);
  const before = new Map(host.keys);
  host.relink({ replace: 'spectator' });
  expect([...host.keys].filter(([who, key]) => before.get(who) !== key).map(([who]) => who)).toEqual([SPECTATOR]);
  expect(host.get({ k: before.get(SPECTATOR) }).text).toContain('opens nothing');
  expect(host.view(SPECTATOR).isSpectator).toBe(true);
  host.setUp({ on: false });
  expect(host.send(SPECTATOR, { ask: 'view' }).gone).toBe(true);
});

test('pages that were on before there was such a link get one, and keep the others', () => {
  const host = pagesClub(START);
  delete host.book.userProperties['key:the spectators'];
  const before = new Map(host.keys);
  host.relink();
  expect(host.keys.get(SPECTATOR)).not.toBe(before.get(SPECTATOR));
  expect([host.view(SPECTATOR).isSpectator, host.keys.get('Red')]).toEqual([true, before.get('Red')]);
});

test('a crowd uses up only its own allowance, and is then turned away without a look at the properties', () => {
  const host = pagesClub(START, { now: () => 0 });
  const replies = Array.from({ length: RATES.spectatorsAMinute + 1 }, () => host.send(SPECTATOR, { ask: 'editable' }));
  expect(replies.map(({ waitS }) => waitS).filter(Boolean)).toEqual([60]);
  const key = Object.keys(host.book.cached).find((name) => name.includes(host.keys.get(SPECTATOR)));
  const uses = shareOf(RATES.propertyUsesADay / RATES.spectatorsUsesADay);
  host.book.cached[key].value = JSON.stringify({ at: 0, requests: 0, uses });
  const used = host.book.propertyUses.uses;
  expect(host.send(SPECTATOR, { ask: 'view' }).waitS).toBeGreaterThan(0);
  expect(host.book.propertyUses.uses).toBe(used);
  expect(host.act('Red', 'ready', { ready: true }).step.status).toBe('done');
  expect(RATES.propertyUsesADay + RATES.spectatorsUsesADay).toBeLessThan(50_000);
});
