import { expect, test } from 'vitest';
import { club } from '../rules/club-rules/fixtures.js';
import { empires, numbers, princes, setting } from '../rules/turn-fixtures.js';
import { memoryPages } from '../support/memory-pages.js';

/** Red 1 attacks Blue 1, in B1. */
function joined() {
  const pages = memoryPages(princes({ 'Red 1': 'Cross', 'Blue 1': 'East' }));
  pages.seal('Red', { banner: 'Red 1', order: 'Move', target: ['East'] });
  pages.organise('run-orders');
  const [attacker, defender] = pages.view().fields.map(({ key }) => key);
  const game = (who) => pages.view(who).games[0];
  return {
    ...pages,
    game,
    report: (who, score = '1200', what = 'report') =>
      pages.send(who, { do: what, battle: 'B1', fields: { [attacker]: score, [defender]: '900' } }),
    judge: (who, what = 'confirm') => pages.ask(who, { do: what, battle: 'B1', seen: game(who).seen }),
  };
}

test('a report from a stale page does not replace the other side’s', () => {
  const pages = joined();
  pages.report('Red');
  const { problems, view } = pages.report('Blue', '100');
  expect(problems).toEqual([expect.stringContaining('Red has just reported B1')]);
  expect(view.games[0]).toMatchObject({ reportedBy: 'Red', may: { confirm: true, dispute: true } });
  pages.judge('Blue', 'dispute');
  expect(pages.report('Blue', '100').problems).toBeUndefined();
});

test('a dispute holds things up, and both sides are reminded of it', () => {
  const pages = joined();
  pages.report('Red');
  pages.judge('Blue', 'dispute');
  const owes = [expect.stringMatching(/^agree the disputed result of Red 1 v Blue 1/)];
  expect(pages.view().organiser.players).toEqual(['Blue', 'Red'].map((player) => ({ player, owes })));
});

test.each(['ruling', 'report'])('a %s with a score missing names the field, and no cell', (what) => {
  expect(joined().report('Red', '', what).problems).toEqual([expect.stringMatching(/^Attacker VP /)]);
});

test('a question names its battle, and whoever must answer is told so', () => {
  const pages = joined();
  pages.report('Red');
  const { told, view } = pages.judge('Blue');
  expect(told).toEqual(['It now waits for an answer from you.']);
  expect(view.questions[0].title).toBe('B1 · Red 1 v Blue 1 at East');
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
  expect(pages.seal('Red', order).view.orders.sealed).toMatchObject([{ text }]);
  pages.organise('run-orders');
  expect(pages.view('Red').orders.onTheSheet).toMatchObject([{ text }]);
});

test('a briefing does not repeat what each side fields', () => {
  const pages = memoryPages(club());
  pages.seal('Red', { player: 'Red', order: 'Challenge', opponent: 'Blue' });
  const [{ sides, briefing }] = pages.organise('run-orders').view.games;
  expect([sides.attacker.fields, briefing]).toEqual([expect.stringContaining('points'), '']);
});

test('the news has everyone’s orders once they have been run', () => {
  expect(joined().view('Green').news[0].sections).toContainEqual({
    heading: 'Orders',
    lines: [expect.stringContaining('Red 1 moves from Cross to East')],
  });
});

test('both players are shown what came of their game, until the turn ends', () => {
  const pages = joined();
  pages.report('Red', '900');
  pages.judge('Blue');
  for (let [open] = pages.view().questions; open; [open] = pages.view().questions)
    pages.ask(undefined, { do: 'answer', id: open.id, option: open.options[0] });
  const results = () => ['Red', 'Blue', 'Green'].map((who) => pages.view(who).results);
  const told = [expect.stringMatching(/^B1: Draw/)];
  expect(results()).toEqual([told, told, []]);
  pages.organise('end-turn');
  expect(results()).toEqual([[], [], []]);
});

test('the organiser is offered Run Orders only while it has something to do', () => {
  const pages = memoryPages(princes({ 'Red 1': 'Cross', 'Blue 1': 'East' }));
  pages.seal('Red', { banner: 'Red 1', order: 'Move', target: ['East'] });
  const request = { do: 'run-orders', turn: 3 };
  const offered = [];
  for (let reply = pages.ask(undefined, request); ; ) {
    offered.push(reply.view.organiser.mayRun);
    if (!reply.preview) break;
    reply = pages.ask(undefined, { ...request, confirmed: reply.preview.fingerprint });
  }
  expect(offered).toEqual([true, true, false]);
});

test('a turn that waits for answers is not said to be ready to end', () => {
  const pages = memoryPages(empires({ 'Red 1': 'West', 'Red 2': 'NW' }, setting('Co-ordinates per brigade', 1)));
  pages.organise('run-orders');
  expect(pages.organise('end-turn').view.organiser.waitingFor).toMatch(
    /^End Turn waits for an answer from Blue and Red\./,
  );
});
