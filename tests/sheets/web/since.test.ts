import { expect, test } from 'vitest';
import { SPECTATOR } from '../../support/page-requests.js';
import { pagesClub } from '../../support/pages.js';
import { END, game, league, play } from '../../views/league.js';

const MISSED = play(
  league(),
  game('B1', 'Ann', 'Cy', 'Cedar'),
  END,
  game('B2', 'Bob', 'Dee', 'Dale'),
  END,
  { action: 'ally', player: 'Cy', other: 'Dee' },
  { 'Territories/Bay': { Owner: 'Cy' } },
  END,
);

/** What a page is told as it opens in a browser. Undefined if it has no need to ask. */
function visit(host, who) {
  const { since } = host.view(who);
  return since && host.ask(who, { ask: 'since', ...since }).since;
}

test('a player is told their own news of every turn that they missed, once', () => {
  const host = pagesClub(MISSED);
  expect(visit(host, 'Cy')).toEqual([
    { turn: 3, lines: ['Cy and Dee became allies.', 'Bay goes to Cy.'] },
    { turn: 1, lines: ['Ann beat Cy 80–60 at Cedar and took it.'] },
  ]);
  expect(visit(host, 'Cy')).toBeUndefined();
  expect(visit(host, 'Ann')).toEqual([{ turn: 1, lines: ['Ann beat Cy 80–60 at Cedar and took it.'] }]);

  host.organise('end-alliance', { player: 'Cy', other: 'Dee' });
  expect(visit(host, 'Ann')).toBeUndefined();
  expect(visit(host, 'Cy')).toEqual([{ turn: 4, lines: ['Cy and Dee are allies no more.'] }]);
  host.organise('end-turn', { withoutSealed: true });
  expect(visit(host, 'Cy')).toEqual([]);
  host.organise('undo');
  expect(visit(host, 'Cy')).toEqual([]);
  expect(visit(host, 'Cy')).toBeUndefined();
});

test('a link preview leaves it unseen, and asking again gives the same', () => {
  const host = pagesClub(MISSED);
  for (let i = 0; i < 3; i++) host.get({ k: host.keys.get('Cy') });
  const request = { ask: 'since', ...host.view('Cy').since };
  const { since } = host.ask('Cy', request);
  expect([since.length, host.ask('Cy', request).since]).toEqual([2, since]);
});

test('it changes no cell', () => {
  const host = pagesClub(MISSED);
  const cells = host.values();
  expect(visit(host, 'Cy')).toHaveLength(2);
  expect(host.values()).toEqual(cells);
});

test('only a player may ask it, all read the same news, and only the organiser writes the paragraph', () => {
  const host = pagesClub(MISSED);
  for (const who of [undefined, SPECTATOR])
    expect(host.send(who, { ask: 'since', turn: 1, told: [] })).toMatchObject({ problems: [expect.any(String)] });
  for (const who of ['Cy', SPECTATOR])
    expect(host.send(who, host.requestOf(who, 'write-paragraph', { turn: 1, text: 'Mine' })).problems).toHaveLength(1);
  host.organise('write-paragraph', { turn: 1, text: '=1+1\nA fine night.' });
  const [own, ...others] = ['Cy', undefined, SPECTATOR].map((who) => host.ask(who, { ask: 'news', turn: 1 }).bulletin);
  expect(own.paragraph).toBe('=1+1\nA fine night.');
  expect(others).toEqual([own, own]);
});
