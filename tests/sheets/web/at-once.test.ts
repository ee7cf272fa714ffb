import { expect, test } from 'vitest';
import { inTurnThree } from '../../rules/turn-fixtures.js';
import { records } from '../../support/campaign.js';
import { pagesClub } from '../../support/pages.js';
import { attach } from '../../support/spreadsheet.js';

const PLAYERS = Array.from({ length: 20 }, (_, i) => `Player ${i + 10}`);
const square = (name, x, y, owner = '') => ({ name, x, y, owner });
const START = inTurnThree(
  'Border Princes',
  {
    players: PLAYERS.map((name) => ({ name })),
    territories: PLAYERS.flatMap((name, x) => [
      square(`Home of ${name}`, x, 0, name),
      square(`Field of ${name}`, x, 1),
    ]),
    banners: PLAYERS.map((name) => ({ name: `Host of ${name}`, player: name, territory: `Home of ${name}` })),
  },
  {},
);

/**
 * Each request starts at a call of the one before it. The stand-in cannot wait for a lock, so one that finds it taken
 * goes again once its holder is done, as it would after waiting. Gives how many did.
 */
function atOnce(host, requestOf, callOf) {
  const press = (i, onCall) => {
    const page = attach(host.book, { now: host.options.now });
    page.options.onCall = onCall;
    const json = JSON.stringify(requestOf(PLAYERS[i]));
    return JSON.parse(page.call('pageRequest', host.keys.get(PLAYERS[i]), json)).problems;
  };
  const waiting = [];
  const begin = (i) => {
    const problems = press(i, (index) => index === callOf(i) && i + 1 < PLAYERS.length && begin(i + 1));
    if (problems) {
      expect(problems).toEqual([expect.stringContaining('still running')]);
      waiting.push(i);
    }
  };
  begin(0);
  for (const i of waiting) expect(press(i)).toBeUndefined();
  return waiting.length;
}

test('twenty players who seal at once, and then press Ready at once, have every order run once', () => {
  const host = pagesClub(START);
  host.put('Campaign', 'Run orders when all are ready', { Value: 'yes' });
  const order = (name) => ({ banner: `Host of ${name}`, order: 'Move', target: [`Field of ${name}`] });
  // Each has read the properties, and none has the lock yet.
  const seal = (name) => ({ do: 'seal', turn: 3, was: [], orders: [order(name)] });
  expect(atOnce(host, seal, () => 2)).toBe(0);
  // Half way down, one is in the middle of its work.
  const ready = () => ({ do: 'ready', turn: 3, ready: true });
  expect(atOnce(host, ready, (i) => (i === 9 ? 20 : 2))).toBe(10);

  expect(host.records('Orders').map(({ Status }) => Status)).toEqual(Array(20).fill('Done'));
  expect(host.records('Banners').map(({ Territory }) => Territory)).toEqual(PLAYERS.map((name) => `Field of ${name}`));
  expect([...new Set(host.records('Log').map(({ Entry, Action }) => `${Entry} ${Action}`))]).toEqual([
    '1 Reveal Orders',
    '2 Run Orders',
  ]);
});

test('an order that is sent as the reveal is made is either run or refused', () => {
  const host = pagesClub(START);
  const [name] = PLAYERS;
  const { fingerprint } = host.ask(undefined, { do: 'run-orders', turn: 3 }).preview;
  const reveal = JSON.stringify({ do: 'run-orders', turn: 3, confirmed: fingerprint });
  const seal = JSON.stringify({ do: 'seal', turn: 3, was: [], orders: [{ banner: `Host of ${name}`, order: 'Hold' }] });
  const outcomes = [
    [undefined, reveal, name, seal],
    [name, seal, undefined, reveal],
  ].map(([slow, slowRequest, quick, quickRequest]) => {
    const book = structuredClone(host.book);
    const [one, other] = [0, 1].map(() => attach(book, { now: host.options.now }));
    const replies = new Map();
    const send = (page, who, json) => replies.set(who, JSON.parse(page.call('pageRequest', host.keys.get(who), json)));
    one.options.onCall = (index) => index === 2 && send(other, quick, quickRequest);
    send(one, slow, slowRequest);
    return [replies.get(name).problems, records(one.values(), 'Orders').length];
  });
  expect(outcomes).toEqual([
    [undefined, 1],
    [[expect.stringContaining('too late')], 0],
  ]);
});
