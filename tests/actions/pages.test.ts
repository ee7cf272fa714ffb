import { describe, expect, test } from 'vitest';
import { answering } from '../../src/actions/core/step.js';
import { club } from '../rules/club-rules/fixtures.js';
import { empires, numbers, princes, setting } from '../rules/turn-fixtures.js';
import { edit, records, row } from '../support/campaign.js';
import { memoryPages } from '../support/memory-pages.js';
import { offerIn } from '../support/page-requests.js';

const offersAbout = ({ offers }, name) =>
  offers.filter(({ about }) => about?.name === name).map(({ command }) => command.action);
const entries = (pages) => [
  ...new Map(records(pages.values(), 'Log').map(({ Entry, Action }) => [Entry, Action])).values(),
];
const put = (pages, edits) => Object.assign(pages.values(), edit(pages.values(), edits));

/** Red 1 attacks Blue 1, in B1. */
function joined() {
  const pages = memoryPages(princes({ 'Red 1': 'Cross', 'Blue 1': 'East' }));
  pages.seal('Red', { banner: 'Red 1', order: 'Move', target: ['East'] });
  pages.organise('run-orders');
  const [attacker, defender] = pages
    .view()
    .fields.filter(({ setUp }) => !setUp)
    .map(({ key }) => key);
  const game = (who) => pages.view(who).games[0];
  return {
    ...pages,
    game,
    report: (who, score = '1200', seen = pages.view(who)) =>
      pages.tryAction(who, 'report', { battle: 'B1', fields: { [attacker]: score, [defender]: '900' } }, seen),
    judge: (who, what = 'confirm') => pages.act(who, what, { battle: 'B1' }),
  };
}

test('a report from a stale page does not replace the other side’s', () => {
  const pages = joined();
  const seen = pages.view('Blue');
  pages.report('Red');
  const { problems, view } = pages.report('Blue', '100', seen);
  expect(problems).toEqual([expect.stringContaining('Red has reported')]);
  expect([view.games[0].reportedBy, offersAbout(view, 'B1')]).toEqual(['Red', ['confirm', 'dispute']]);
  pages.judge('Blue', 'dispute');
  expect(pages.report('Blue', '100').problems).toBeUndefined();
});

test('a dispute holds things up, and both sides are reminded of it', () => {
  const pages = joined();
  pages.report('Red');
  pages.judge('Blue', 'dispute');
  const task = expect.stringMatching(/^agree the disputed result of Red 1 v Blue 1/);
  expect(pages.view().owed).toMatchObject(['Red', 'Blue'].map((player) => ({ player, task })));
});

test('a ruling or a report with a score missing names the field, and no cell', () => {
  const pages = joined();
  for (const { problems } of [
    pages.report('Red', ''),
    pages.send('Red', { ask: 'ruling', battle: 'B1', fields: { defenderVp: '9' } }),
  ])
    expect(problems).toEqual([expect.stringMatching(/^Attacker VP /)]);
});

test('a question names its battle, and whoever must answer is told so', () => {
  const pages = joined();
  pages.report('Red');
  const { told, view } = pages.judge('Blue');
  expect(told.at(-1)).toBe('Resolve Battle now waits for an answer from you.');
  expect(view.waiting).toMatchObject([{ title: 'Resolve Battle: B1', about: 'Red 1 v Blue 1 at East' }]);
});

test.each([
  ['NW · to North · 12 points', numbers, { from: 'NW', to: 'North', points: 12 }],
  ['Challenge · Cross · against Blue', club, { player: 'Red', order: 'Challenge', target: 'Cross', opponent: 'Blue' }],
  [
    'Red 1 · to Cross, then East',
    () => empires({ 'Red 1': 'West' }, setting('Steps a turn', 2)),
    { banner: 'Red 1', route: ['Cross', 'East'] },
  ],
])('an order reads "%s", sealed and run', (text, workbook, order) => {
  const pages = memoryPages(workbook());
  expect(pages.seal('Red', order).view.orders.own.sealed).toMatchObject([{ text }]);
  pages.organise('run-orders');
  expect(pages.view('Red').orders.onTheSheet).toMatchObject([{ text }]);
});

test('the news has everyone’s orders once they have been run', () => {
  expect(joined().ask('Green', { ask: 'news' }).bulletin.full).toContainEqual({
    heading: 'Orders',
    lines: [expect.stringContaining('Red 1 moves from Cross to East')],
  });
});

test('both players are shown what came of their game, until the turn ends', () => {
  const pages = joined();
  pages.report('Red', '900');
  pages.judge('Blue');
  for (let [open] = pages.view().questions; open; [open] = pages.view().questions)
    pages.answer(undefined, open.options[0]);
  const results = () => ['Red', 'Blue', 'Green'].map((who) => pages.view(who).results);
  const told = [expect.stringMatching(/^B1: Draw/)];
  expect(results()).toEqual([told, told, []]);
  pages.organise('end-turn');
  expect(results()).toEqual([[], [], []]);
});

test('the organiser is offered Run Orders only while it has something to do', () => {
  const pages = memoryPages(princes({ 'Red 1': 'Cross', 'Blue 1': 'East' }));
  pages.seal('Red', { banner: 'Red 1', order: 'Move', target: ['East'] });
  const request = pages.requestOf(undefined, 'run-orders');
  const offered = [];
  for (let i = 0, { step } = pages.ask(undefined, request); ; i++) {
    offered.push(!!offerIn(pages.view(), 'run-orders'));
    if (step.status !== 'preview') break;
    ({ step } = pages.ask(undefined, { ...request, id: `confirm-${i}`, confirmed: step.fingerprint }));
  }
  expect(offered).toEqual([true, true, false]);
});

test('a turn that waits for answers is not said to be ready to end', () => {
  const pages = memoryPages(empires({ 'Red 1': 'West', 'Red 2': 'NW' }, setting('Co-ordinates per brigade', 1)));
  pages.organise('run-orders');
  pages.organise('end-turn');
  expect(pages.view().next.text).toMatch(/^End Turn waits for an answer from Blue and Red\./);
});

describe('a request that was made from a stale page', () => {
  test('is refused when Undo has given its battle’s name to another game', () => {
    const pages = memoryPages(club());
    pages.seal('Red', { player: 'Red', order: 'Challenge', opponent: 'Blue' });
    pages.organise('run-orders');
    const seen = pages.view('Red');
    pages.organise('undo');
    put(pages, { 'Orders/O1': { Player: 'Green', Opponent: 'Red', 'Sealed As': '' } });
    pages.organise('run-orders');
    const { step, problems } = pages.tryAction('Red', 'report', { battle: 'B1', fields: { winner: 'Attacker' } }, seen);
    expect([step.stale, problems]).toEqual([true, [expect.stringContaining('B1 is now Green v Red')]]);
    expect(row(pages.values(), 'Battles', 'B1').Winner).toBe('');
  });

  test('shows the organiser the result that the players have agreed meanwhile', () => {
    const pages = joined();
    const seen = pages.view();
    pages.report('Red');
    pages.judge('Blue');
    expect(pages.report(undefined, '1', seen).problems).toEqual([
      expect.stringContaining('settled: Attacker VP "1200"'),
    ]);
    pages.answer('Blue', pages.view('Blue').questions[0].options[0]);
    expect(pages.report(undefined, '1', seen).problems).toEqual([expect.stringContaining('B1 is over: Attacker wins')]);
  });

  test('is refused if it does not say what was seen', () => {
    const pages = joined();
    const { command, ...request } = pages.requestOf('Red', 'report', {
      battle: 'B1',
      fields: { attackerVp: '1', defenderVp: '2' },
    });
    expect(pages.send('Red', { ...request, command: { ...command, seen: undefined } }).step.stale).toBe(true);
  });
});

test('only the other player can confirm a report, even after the organiser swaps the sides', () => {
  const pages = memoryPages(club({ 'Battles/B1': { Attacker: 'Red', Defender: 'Blue' } }));
  pages.act('Red', 'report', { battle: 'B1', fields: { winner: 'Red' } });
  put(pages, { 'Battles/B1': { Attacker: 'Blue', Defender: 'Red' } });
  expect(pages.tryAction('Red', 'confirm', { battle: 'B1' }).problems).toEqual([expect.stringContaining('other side')]);
  expect(offersAbout(pages.view('Blue'), 'B1')).toEqual(['confirm', 'dispute']);
  put(pages, { 'Battles/B1': { Defender: 'Green' } });
  expect(pages.view('Blue').games[0].state).toBe('to play');
});

describe('a request that is sent again', () => {
  test('does not wipe out a dispute of its report, and tells what happened', () => {
    const pages = joined();
    const request = pages.requestOf('Red', 'report', {
      battle: 'B1',
      fields: { attackerVp: '1200', defenderVp: '900' },
    });
    pages.ask('Red', request);
    pages.judge('Blue', 'dispute');
    const { step, view } = pages.ask('Red', request);
    expect(step).toMatchObject({
      repeated: true,
      summary: [expect.stringContaining('gone through already'), expect.stringContaining('Red reports B1')],
    });
    expect(view.games[0].state).toBe('disputed');
  });

  test('says that its reveal was made', () => {
    const pages = memoryPages(princes({ 'Red 1': 'Cross', 'Blue 1': 'East' }));
    pages.seal('Red', { banner: 'Red 1', order: 'Hold' });
    const asked = pages.requestOf(undefined, 'run-orders');
    const request = { ...asked, confirmed: pages.ask(undefined, asked).step.fingerprint };
    pages.ask(undefined, request);
    expect(pages.ask(undefined, request).told.join()).toContain('The orders of turn 3 are revealed');
    expect(entries(pages)).toEqual(['Reveal Orders']);
  });

  test('does not press Ready, or seal an order, once that has been taken back', () => {
    const pages = memoryPages(princes({ 'Red 1': 'Cross', 'Blue 1': 'East' }));
    const seal = pages.requestOf('Red', 'seal', { orders: [{ banner: 'Red 1', order: 'Hold' }] });
    pages.ask('Red', seal);
    expect(pages.ask('Red', seal).step.repeated).toBe(true);
    pages.act('Red', 'seal', { orders: [] });
    const ready = pages.requestOf('Red', 'ready', { ready: true });
    pages.ask('Red', ready);
    pages.act('Red', 'ready', { ready: false });
    for (const request of [seal, ready])
      expect(pages.send('Red', request).view.orders.own).toMatchObject({ ready: false, sealed: [] });
  });
});

test('changing orders clears Ready', () => {
  const pages = memoryPages(princes({ 'Red 1': 'Cross', 'Blue 1': 'East' }));
  pages.seal('Red', { banner: 'Red 1', order: 'Hold' });
  pages.act('Red', 'ready', { ready: true });
  const { told, view } = pages.act('Red', 'seal', { orders: [] });
  expect([told.join(), view.orders.own.ready]).toEqual([expect.stringContaining('press Ready again'), false]);
});

test('the automatic run starts when the last player who is not ready retires', () => {
  const pages = memoryPages(princes({ 'Red 1': 'Cross', 'Blue 1': 'East' }));
  put(pages, { 'Campaign/Run orders when all are ready': { Value: 'yes' } });
  pages.seal('Red', { banner: 'Red 1', order: 'Move', target: ['North'] });
  pages.act('Red', 'ready', { ready: true });
  pages.organise('retire-player', { player: 'Blue', heir: '' });
  expect(entries(pages)).toEqual(['Retire Player', 'Reveal Orders', 'Run Orders']);
});

test('players who ally while their game is open are told first, and it is cancelled', () => {
  const pages = joined();
  const preview = (who, action, other) => pages.ask(who, pages.requestOf(who, action, { other })).step.summary.join();
  expect(preview('Red', 'offer', 'Blue')).toContain('B1 would then be cancelled');
  pages.act('Red', 'offer', { other: 'Blue' });
  expect(preview('Blue', 'ally', 'Red')).toContain('B1 is cancelled');
  pages.act('Blue', 'ally', { other: 'Red' });
  expect(row(pages.values(), 'Battles', 'B1').Status).toBe('Cancelled');
  pages.organise('undo');
  expect([row(pages.values(), 'Battles', 'B1').Status, row(pages.values(), 'Players', 'Red').Allies]).toEqual([
    'Open',
    '',
  ]);
  pages.act('Blue', 'ally', { other: 'Red' });
  expect(pages.organise('end-turn').view.turn).toBe(4);
});

test('players cannot cancel a game that has been reported by making an alliance', () => {
  const pages = joined();
  pages.report('Red');
  const why = 'B1 has a result, which must be settled before the alliance can begin.';
  expect(pages.act('Red', 'offer', { other: 'Blue' }).told).toContain(why);
  expect(pages.tryAction('Blue', 'ally', { other: 'Red' }).problems).toEqual([why]);
  expect(pages.game('Blue').state).toBe('reported');
  expect(pages.view('Blue').owed.find(({ kind }) => kind === 'reply').detail).toBe(why);
});

test('a game waits for whoever its retyped score now asks', () => {
  const pages = joined();
  pages.report('Red');
  pages.judge('Blue');
  put(pages, { 'Battles/B1': { 'Attacker VP': 600 } });
  const { games, waiting } = pages.view();
  const asked = waiting.flatMap(({ questions }) => questions.map(({ player }) => player));
  expect(asked).not.toContain('Blue');
  expect(games[0].waitsFor).not.toContain('Blue');
});

test('the organiser is shown a bad cell that keeps a page from taking orders', () => {
  const pages = memoryPages(club());
  expect(pages.view().problems).toEqual([]);
  put(pages, { 'Players/Blue': { Player: 'Cerulean' } });
  expect(pages.view().problems[0].message).toContain('put the old one back and use Rename');
});

test('the organiser who cancels Retire Player on a screen leaves nothing waiting', () => {
  const pages = joined();
  let request = pages.requestOf(undefined, 'retire-player');
  for (const option of ['Blue', 'Red']) {
    const { step } = pages.ask(undefined, request);
    request = { ...request, ...answering(step, [step.question, option]) };
  }
  expect(pages.ask(undefined, request).step.summary[0]).toContain('Blue retires');
  expect(pages.view().waiting).toEqual([]);
});

test('withdrawing the only order says that none is left', () => {
  const pages = memoryPages(princes({ 'Red 1': 'Cross' }));
  pages.seal('Red', { banner: 'Red 1', order: 'Hold' });
  expect(pages.act('Red', 'seal', { orders: [] }).told).toEqual(['You have no sealed orders now.']);
});

test('a retyped score is pointed out by End Turn, and can be put back', () => {
  const pages = memoryPages(
    edit(club(), { 'Battles/B1': { Attacker: 'Red', Defender: 'Blue', 'Attacker Score': 5, 'Defender Score': 5 } }),
  );
  pages.organise('resolve', { battle: 'B1' });
  put(pages, { 'Battles/B1': { 'Attacker Score': 9, Winner: 'Attacker' } });
  pages.organise('run-orders');
  expect(pages.organise('end-turn').told.join()).toContain('The score of B1 has been retyped');
  const { view } = pages.organise('restore-score', { battle: 'B1' });
  expect(view.finished[0].needsCorrection).toBe(false);
  expect(row(pages.values(), 'Battles', 'B1')).toMatchObject({ 'Attacker Score': 5, Winner: '' });
});

test('End Turn says whose answer a confirmed game waits for', () => {
  const pages = joined();
  const endTurn = () => pages.tryAction(undefined, 'end-turn').problems.join();
  pages.report('Red');
  expect(endTurn()).toContain('B1 waits for Blue to confirm its result.');
  pages.judge('Blue');
  expect(endTurn()).toContain("B1 waits for Blue's answer.");
});

test('a waiting action can be dropped, with its answers', () => {
  const pages = joined();
  pages.report('Red');
  pages.judge('Blue');
  const { view } = pages.organise('drop');
  expect([view.waiting, view.games[0].state, records(pages.values(), 'Answers')]).toEqual([[], 'to play', []]);
});

test('a Response that is picked before the game is taken, and the attacker sees it', () => {
  const pages = memoryPages(
    numbers({ 'Territories/West': { Points: 60 }, 'Territories/Cross': { Owner: 'Blue', Points: 20 } }),
  );
  pages.seal('Red', { from: 'West', to: 'Cross', points: 40 });
  pages.organise('run-orders');
  expect(offersAbout(pages.view('Red'), 'B1')).toEqual(['report']);
  pages.act('Blue', 'declare', { battle: 'B1', option: 'Fighting Retreat' });
  expect(pages.view('Red').games[0]).toMatchObject({
    state: 'to play',
    briefing: expect.stringContaining('Blue has picked Fighting Retreat'),
    sides: { defender: { fields: 'up to 20 points' } },
  });
  pages.act('Red', 'report', { battle: 'B1', fields: { apd: '5', aps: '35' } });
  expect(row(pages.values(), 'Battles', 'B1').Response).toBe('Fighting Retreat');
});

test('a player’s view has their Purse, and when the campaign ends', () => {
  const { players, outlook } = memoryPages(club({ 'Players/Red': { Purse: 7 }, ...setting('Last turn', 4) })).view(
    'Red',
  );
  expect(players.find(({ name }) => name === 'Red').facts).toContainEqual(expect.stringMatching(/^7 \w+ to spend/));
  expect(outlook).toBe('2 turns left, counting this one.');
});

describe('a banner’s name', () => {
  const field = () => memoryPages(princes({ 'Red 1': 'Cross', 'Blue 1': 'East' }));

  test('is changed by its own player in a logged Rename, and their sealed order follows it', () => {
    const pages = field();
    const offers = pages.view('Red').offers.filter(({ command }) => command.action === 'rename');
    expect(offers.map(({ label }) => label)).toEqual(['Rename Red 1']);
    pages.seal('Red', { banner: 'Red 1', order: 'Move', target: ['North'] });
    pages.act('Red', 'rename', { from: 'Red 1', to: 'The Old Guard' });
    expect(entries(pages)).toContain('Rename');
    pages.organise('run-orders');
    expect(row(pages.values(), 'Banners', 'The Old Guard').Territory).toBe('North');
  });

  test.each([
    ['Blue 1', 'Cowards', /only your own banners/],
    ['Red', 'Crimson', /only your own banners/],
    ['Cross', 'Mine', /only your own banners/],
    ['Red 1', 'Blue', /already a player named Blue/],
  ])('is all that a player may change: %s to %s is refused', (from, to, why) => {
    const pages = field();
    const { step, problems } = pages.tryAction('Red', 'rename', { from, to });
    expect(problems?.[0] ?? step.note).toMatch(why);
    expect(entries(pages)).not.toContain('Rename');
  });
});
