import { afterAll, describe, expect, test } from 'vitest';
import { copyOf } from '../../../bench/measure.js';
import { toWorkbook } from '../../../src/stand-in/workbook.js';
import { club as clubRules } from '../../rules/club-rules/fixtures.js';
import { princes } from '../../rules/turn-fixtures.js';
import { playOut } from '../../support/built.js';
import { edit, records, tables } from '../../support/campaign.js';
import { requestsBy, submission } from '../../support/page-requests.js';
import { pagesClub } from '../../support/pages.js';
import { attach } from '../../support/spreadsheet.js';
import { startOf } from '../interrupted/scenarios.js';
import { strided, wrecksOf } from '../interrupted/wrecks.js';

const ATTACK = { banner: 'Red 1', order: 'Move', target: ['East'] };
const B1 = { battle: 'B1' };
const SCORES = { ...B1, fields: { attackerVp: '1200', defenderVp: '900' } };
const lastAnswer = (view) => ({ question: view.questions[0].id, option: 'SE' });
const theWaiting = (view) => ({ pending: view.waiting[0].name });

/** Each step is taken on what the steps before it left. `alone` ones are tried, and then left out. */
const TURN = [
  ['sealing', 'Red', 'seal', { orders: [ATTACK] }],
  ['withdrawing', 'Red', 'seal', { orders: [] }, 'alone'],
  ['setting a due date', undefined, 'set-due', { due: 'Friday' }],
  ['offering', 'Green', 'offer', { other: 'Gold' }],
  ['declining', 'Gold', 'drop-offer', { other: 'Green' }, 'alone'],
  ['accepting', 'Gold', 'ally', { other: 'Green' }],
  ['ending an alliance', 'Gold', 'end-alliance', { other: 'Green' }],
  ['Ready', 'Red', 'ready', { ready: true }],
  ['withdrawing, which clears Ready', 'Red', 'seal', { orders: [] }, 'alone'],
  ['the last Ready', 'Blue', 'ready', { ready: true }, 'alone'],
  ['the reveal', undefined, 'run-orders'],
  ['the run', undefined, 'run-orders'],
  ['reopening', undefined, 'reopen', { player: 'Red' }, 'alone'],
  ['offering to an opponent', 'Red', 'offer', { other: 'Blue' }],
  ['an alliance that cancels a game', 'Blue', 'ally', { other: 'Red' }, 'alone'],
  ['entering a score', undefined, 'enter-battle', SCORES, 'alone'],
  ['settling', undefined, 'report', SCORES, 'alone'],
  ['reporting', 'Red', 'report', SCORES],
  ['disputing', 'Blue', 'dispute', B1],
  ['confirming', 'Blue', 'confirm', B1],
  ['dropping what waits', undefined, 'drop', theWaiting, 'alone'],
  ['the last answer', 'Blue', 'answer', lastAnswer],
  ['End Turn', undefined, 'end-turn'],
];

const princesClub = pagesClub(
  princes({ 'Red 1': 'Cross', 'Blue 1': 'East', 'Blue 2': 'North' }, { 'Territories/North': { Owner: 'Blue' } }),
);
princesClub.put('Campaign', 'Run orders when all are ready', { Value: 'yes' });
princesClub.seal('Blue', { banner: 'Blue 2', order: 'Fortify' });

const numbersClub = pagesClub(
  playOut(edit(startOf("The Numbers' Game"), { 'Territories/3-5': { Points: 20 } }), { action: 'run-orders' }).workbook,
);
const firstPick = ({ offers }) => offers.find(({ command }) => command.action === 'declare').command;

const pickUpClub = pagesClub(clubRules({ 'Campaign/Sealed challenges': { Value: 'no' } }));
const PLAYED = {
  fields: { attacker: 'Red', defender: 'Blue', territory: 'Cross', attackerScore: '6', defenderScore: '5' },
};
const PICK_UP = [
  ['adding a game', 'Red', 'played', { ...PLAYED, story: 'Close.' }],
  ['removing it', 'Blue', 'strike', B1, 'alone'],
  ['reporting it too', 'Blue', 'played', PLAYED],
  ['telling its story', 'Blue', 'story', { ...B1, text: '=Robbed.' }],
  ['challenging', 'Green', 'challenge'],
  ['declining a challenge', 'Gold', 'drop-challenge', { player: 'Green' }, 'alone'],
  ['accepting a challenge', 'Gold', 'accept', { player: 'Green' }],
  ['Club Night', undefined, 'club-night', { here: 'all' }],
];

/** The pages of `club`, on another spreadsheet. Nothing is cached, so that no link is ever too busy. */
function pagesOn(club, book) {
  const host = attach(book, { now: () => 0, random: () => 0.42, forgetful: true });
  const post = (who, request) => JSON.parse(host.call('pageRequest', club.keys.get(who), JSON.stringify(request)));
  return Object.assign(host, requestsBy(post));
}

/** The request that writes: for an action with a preview, the one that agrees to it. */
function requestOf(club, book, [, who, action, args = {}]) {
  const pages = pagesOn(club, copyOf(book));
  const seen = pages.view(who);
  const offers = seen.offers.filter(({ command }) => action !== 'enter-battle' || command.battle);
  const request = submission({ offers }, action, typeof args === 'function' ? args(seen) : args);
  return { ...request, confirmed: pages.ask(who, request).step.fingerprint };
}

/** The tables, the entries that stand in the Log, and the orders that are still sealed. */
function stateOf(pages) {
  const workbook = toWorkbook(pages.book);
  // The very last write tidies Reported, which nothing reads on a finished battle.
  const [status, reported] = ['Status', 'Reported'].map((header) => workbook.Battles[0].indexOf(header));
  for (const cells of workbook.Battles) if (reported >= 0 && cells[status] === 'Resolved') cells[reported] = '';
  const entries = new Map(records(workbook, 'Log').map(({ Entry, Action, State }) => [Entry, { Action, State }]));
  const { History = [], 'Turn History': history = History, ...rest } = tables(workbook, ['Log', 'Answers']);
  return {
    tables: [rest, history.slice(1)],
    actions: [...entries.values()].filter(({ State }) => State !== 'Abandoned').map(({ Action }) => Action),
    sealed: ['Red', 'Blue'].map((who) => pages.view(who).orders.own?.sealed),
    questions: pages.view().questions,
  };
}

function bookBefore(club, steps, title) {
  const pages = pagesOn(club, copyOf(club.book));
  for (const step of steps) {
    const [other, who, , , alone] = step;
    if (other === title) break;
    if (!alone) pages.ask(who, requestOf(club, pages.book, step));
  }
  return pages.book;
}

let points = 0;
afterAll(() => console.log(`Pages: ${points} failure points tried`));

describe.each([
  ['Border Princes', princesClub, TURN],
  ['Club Rules', pickUpClub, PICK_UP],
  ["The Numbers' Game", numbersClub, [['declaring a Response', 'Blue', 'declare', firstPick]]],
])('%s', (_, club, steps) => {
  test.each(steps)('%s comes to the same, wherever it is killed, once it is sent again with its id', (...step) => {
    const [title, who] = step;
    const start = bookBefore(club, steps, title);
    const [request, whole] = [requestOf(club, start, step), copyOf(start)];
    const killed = wrecksOf(whole, (book, options) => {
      const pages = pagesOn(club, book);
      Object.assign(pages.options, options);
      pages.ask(who, request);
      return { trace: pages.trace };
    });
    points += killed.points;
    const wanted = stateOf(pagesOn(club, whole));
    expect(wanted).not.toEqual(stateOf(pagesOn(club, copyOf(start))));
    expect(killed.wrecks.size).toBeGreaterThan(1);

    for (const { where, wreck } of strided(killed.wrecks.values())) {
      const pages = pagesOn(club, wreck);
      expect(pages.send(who, request).problems, where).toBeUndefined();
      // A reveal that stands is never followed by the run unasked: the organiser's page then offers it.
      if (title === 'the last Ready' && !pages.view().games.length) pages.organise('run-orders');
      expect(stateOf(pages), where).toEqual(wanted);
    }
  });
});

test('orders that a killed reveal left in the vault are not run again next turn', () => {
  const start = bookBefore(princesClub, TURN, 'the reveal');
  const request = requestOf(princesClub, start, ['', undefined, 'run-orders']);
  const [whole, pages] = [start, start].map((book) => pagesOn(princesClub, copyOf(book)));
  whole.ask(undefined, request);
  pages.options.fail = { at: whole.trace.indexOf('Properties.setProperties') + 1, buffered: 'lost' };
  expect(() => pages.send(undefined, request)).toThrow('Exceeded');
  pages.options.fail = undefined;
  pages.organise('run-orders');
  pages.organise('end-turn', { postpone: true });
  expect(JSON.stringify(pages.book.userProperties)).toContain('Red 1');
  pages.organise('run-orders');
  expect(records(toWorkbook(pages.book), 'Orders').map(({ Turn }) => Turn)).toEqual([3, 3]);
  expect(JSON.stringify(pages.book.userProperties)).not.toContain('Red 1');
});
