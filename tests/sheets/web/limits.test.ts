import { describe, expect, test } from 'vitest';
import { MOST_NOTE, MOST_TEXT } from '../../../src/actions/core/action.js';
import { bytesEach } from '../../../src/actions/core/vault.js';
import { MOST_SEALED } from '../../../src/actions/seal.js';
import { RATES, REFILL_MS, shareOf, spend, USES, type Used } from '../../../src/sheets/web/admit.js';
import { LONGEST_REQUEST } from '../../../src/sheets/web/entry.js';
import { numbers, princes } from '../../rules/turn-fixtures.js';
import { edit } from '../../support/campaign.js';
import { pagesClub } from '../../support/pages.js';

const START = princes({ 'Red 1': 'Cross', 'Blue 1': 'East' });
const ATTACK = { banner: 'Red 1', order: 'Move', target: ['East'] };
const VIEW = { ask: 'view' };
const [MINUTE, HOUR] = [60_000, 3_600_000];

const withPlayers = (workbook, players) =>
  edit(workbook, Object.fromEntries(Array.from({ length: players - 4 }, (_, i) => [`Players/Player ${i}`, {}])));

/** One link, as the cache remembers it. Asking gives the seconds to wait, or 0. */
function link(links) {
  let used: Used | undefined;
  return (now, kind) => {
    const next = spend(used && now - used.at < REFILL_MS ? used : undefined, now, links, kind);
    if (!next.waitS) used = next;
    return next.waitS ?? 0;
  };
}

test('a request that is too long, or has too much in it, is refused before anything is written', () => {
  const host = pagesClub(START);
  const before = structuredClone([host.book.sheets, host.book.userProperties]);
  const seal = (orders, padding = '') =>
    host.send('Red', { ...host.requestOf('Red', 'seal', { orders }), padding }).problems;
  expect(seal([ATTACK], 'x'.repeat(LONGEST_REQUEST))).toEqual([expect.stringContaining('20,000 characters')]);
  expect([
    seal(Array(MOST_SEALED + 1).fill({})),
    seal([{ ...ATTACK, banner: 'x'.repeat(MOST_TEXT + 1) }]),
    host.tryAction(undefined, 'set-due', { due: 'x'.repeat(MOST_NOTE + 1) }).problems,
  ]).toEqual(Array(3).fill([expect.stringContaining('is too long')]));
  expect([host.book.sheets, host.book.userProperties]).toEqual(before);
});

test('a link that asks too often in a minute waits, at no cost in properties, and no other link does', () => {
  let now = 10_000;
  const host = pagesClub(START, { now: () => now });
  for (let i = 0; i < RATES.requestsAMinute; i++) expect(host.send('Red', {}).waitS).toBeUndefined();
  expect([host.send('Red', VIEW).waitS, host.trace]).toEqual([50, []]);
  expect(host.get({ k: host.keys.get('Red') })).toEqual({ kind: 'text', text: expect.stringContaining('in a minute') });
  expect(host.view('Blue').you).toBe('Blue');
  now += 50_000;
  expect(host.view('Red').you).toBe('Red');
});

test('each kind of request is charged the most properties that it uses, with nothing cached but the gate', () => {
  const host = pagesClub(START);
  host.put('Campaign', 'Run orders when all are ready', { Value: 'yes' });
  const most = {};
  const charge = (kind, work) => {
    host.book.cached = Object.fromEntries(
      Object.entries(host.book.cached).filter(([slot]) => slot.startsWith('script/')),
    );
    const result = work();
    most[kind] = Math.max(most[kind] ?? 0, host.trace.filter((call) => call.startsWith('Properties.')).length);
    return result;
  };
  const write = (who, action, args) => {
    const seen = host.view(who);
    return charge('writing', () => host.act(who, action, args, seen));
  };
  for (const who of ['Red', undefined]) charge('opening', () => host.get({ k: host.keys.get(who) }));
  write('Red', 'seal', { orders: [ATTACK] });
  charge('polling', () => host.view('Red'));
  charge('catchingUp', () => host.ask('Red', { ask: 'since', turn: 1, told: [] }));
  charge('reading', () => host.ask('Red', { ask: 'sealed options', without: 0 }));
  for (const who of ['Red', 'Blue']) write(who, 'ready', { ready: true });
  const result = { battle: 'B1', fields: { attackerVp: '1200', defenderVp: '900' } };
  charge('reading', () => host.ask('Red', { ask: 'ruling', ...result }));
  write('Red', 'report', result);
  const [question] = write('Blue', 'confirm', { battle: 'B1' }).view.questions;
  write('Blue', 'answer', { question: question.id, option: question.options[0] });
  write('Red', 'offer', { other: 'Gold' });
  write('Gold', 'ally', { other: 'Red' });
  write(undefined, 'end-turn');
  expect(most).toEqual(USES);
});

test('a gate that the cache has lost is read once, for all the links', () => {
  const host = pagesClub(START);
  host.book.cached = undefined;
  const uses = ['Red', 'Blue', 'Red'].map((who) => {
    host.view(who);
    return host.trace.filter((call) => call.startsWith('Properties.')).length;
  });
  expect(uses).toEqual([USES.polling + 1, USES.polling, USES.polling]);
});

describe('a link’s share of the day', () => {
  test.each([5, 21, 201])(
    'keeps %i links that never stop asking within the quota, whenever the day begins',
    (links) => {
      for (const kind of ['polling', 'writing']) {
        const ask = link(links);
        const times = Array.from({ length: 2 * 24 * 360 }, (_, i) => 5.9 * HOUR + i * 10_000).filter(
          (now) => !ask(now, kind),
        );
        const usesFrom = (hour) =>
          links * USES[kind] * times.filter((now) => now >= hour * HOUR && now < (hour + 24) * HOUR).length;
        const most = Math.max(...[5.9, 6, 12, 20].map(usesFrom));
        expect(most).toBeLessThanOrEqual(45_000);
        expect(most).toBeGreaterThan(35_000);
      }
    },
  );

  test.each([
    [8, 20_000],
    [20, 30_000],
  ])('lasts %i players four hours of polling every %i ms, with 32 changes and 8 openings each', (players, everyMs) => {
    const ask = link(players + 1);
    const waits = [];
    for (let now = 0; now < 4 * HOUR; now += everyMs) {
      waits.push(ask(now, 'polling'));
      if (now % (30 * MINUTE) === 0)
        waits.push(...['opening', ...Array(4).fill('writing')].map((kind) => ask(now, kind)));
    }
    expect(new Set(waits)).toEqual(new Set([0]));
  });

  test('that polling has used up still lets its player play, and comes back when it says', () => {
    let now = 0;
    const host = pagesClub(withPlayers(START, 200), { now: () => now });
    const seen = host.view('Red');
    const polls = Array.from({ length: Math.floor(shareOf(201)) }, () => {
      now += 3_000;
      return host.send('Red', {}).waitS;
    });
    expect([polls[0], polls.at(-1) > 0]).toEqual([undefined, true]);
    host.act('Red', 'seal', { orders: [ATTACK] }, seen);
    now += 1000 * host.send('Red', VIEW).waitS;
    expect(now).toBeLessThan(HOUR);
    expect(host.view('Red').orders.own.sealed).toHaveLength(1);
  });
});

test('one player cannot fill the store, and all of them together cannot either', () => {
  const host = pagesClub(withPlayers(numbers({ 'Territories/West': { Points: 500 } }), 200));
  const orders = (length) => Array(length).fill({ from: 'West', to: 'NW', points: 1 });
  expect(host.seal('Red', ...orders(100)).problems).toEqual([expect.stringContaining('no room')]);
  expect(host.seal('Red', ...orders(40)).view.orders.own.sealed).toHaveLength(40);
  const { userProperties } = host.book;
  const [[name]] = Object.entries(userProperties).filter(([, value]) => value.includes('West'));
  const rest = JSON.stringify({ ...userProperties, [name]: undefined }).length;
  expect(rest + 200 * (name.length + bytesEach(200))).toBeLessThan(500_000);
  expect(bytesEach(1)).toBeLessThan(9_000);
});

test('with the day’s quota gone, both doors say so in their own words, and no page is served', () => {
  const host = pagesClub(START, { now: () => 0 });
  host.book.propertyUses = { day: 0, uses: 50_000 };
  const told = expect.stringContaining('cannot be reached just now');
  expect(host.send('Red', VIEW)).toEqual({ problems: [told] });
  expect(host.get({ k: host.keys.get('Red') })).toEqual({ kind: 'text', text: told });
});
