// A whole season of the first Club Rules preset, on phones alone. No cell is typed, and the deadlines end every turn.

import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { SPECTATOR } from '../support/page-requests.js';
import { pagesClub } from '../support/pages.js';
import { played } from '../views/played.js';
import { sharedBrowser } from './harness.js';
import { openOwnPage } from './own-page.js';

const PLAYERS = ['Ann', 'Bob', 'Cy', 'Dee', 'Eve'];
const FIRST_DUE = Date.parse('2099-07-09T20:00Z');
const [HOUR, WEEK] = [3_600_000, 604_800_000];

function newClub() {
  const clock = { now: FIRST_DUE - WEEK };
  const host = pagesClub(played('Club Rules', undefined, 0, PLAYERS), { now: () => clock.now++ });
  host.book.timeZone = 'Europe/London';
  async function open(who?: string) {
    const own = await openOwnPage(host, who, { timezoneId: 'Europe/London', time: clock.now });
    own.line.carry = (call) => {
      clock.now += 5_000;
      return call();
    };
    return Object.assign(own, {
      async tick(group, ...names) {
        for (const name of names)
          await own.page.getByRole('group', { name: group }).getByRole('checkbox', { name, exact: true }).check();
      },
      async score(scores: Record<string, number>) {
        for (const [side, score] of Object.entries(scores)) await own.field(`Score of ${side}`).fill(`${score}`);
      },
      send: () => own.press('See the Ruling', 'Send Report'),
      confirm: () => own.press('Refresh', 'Confirm Result'),
      async take(place) {
        await own.press('Refresh');
        await own.tap(place);
        await own.press(`Answer: ${place}`);
      },
    });
  }
  return {
    host,
    open,
    owners: () => Object.fromEntries(host.records('Territories').map(({ Territory, Owner }) => [Territory, Owner])),
    turn: () => host.row('Campaign', 'Turn').Value,
    passDeadline(turn: number) {
      clock.now = FIRST_DUE + (turn - 1) * WEEK + HOUR;
      return clock.now;
    },
  };
}

test('five players play eight turns of pick-up games, from the first link to the chronicle', async () => {
  const { host, open, owners, turn, passDeadline } = newClub();
  const atFirst = owners();
  const organiser = await open();
  await organiser.field('Date and time').fill('2099-07-09T21:00');
  await organiser.field('Days that it moves on').fill('7');
  await organiser.field('End the turn when').check();
  await organiser.press('Save');
  const phones = [];
  for (const who of [...PLAYERS, SPECTATOR]) phones.push(await open(who));
  const [ann, bob, cy, dee, eve, spectator] = phones;
  await ann.says(/Nothing is wanted of you just now\.\s+Games due: Thu, Jul 9, 9:00\sPM/);
  async function letEnd(ending: number) {
    await spectator.press('Refresh');
    expect(turn()).toBe(ending);
    passDeadline(ending);
    await spectator.press('Refresh');
    expect(turn()).toBe(ending + 1);
  }

  // Turn 1. One game is reported from both sides, and the loser leaves out the place.
  await ann.press('We Just Played', 'Bob', 'Pick the Place');
  await ann.tap('Larkwick');
  await ann.score({ Ann: 60, Bob: 50 });
  await ann.field('Your story').fill('A <b>fine</b> charge.');
  await ann.send();
  expect(owners()).toEqual(atFirst);
  await bob.press('We Just Played', 'Ann');
  await bob.score({ Ann: 60, Bob: 50 });
  await bob.press('See the Ruling');
  await bob.says(/Sending yours confirms it.*Ann takes Larkwick/s);
  await bob.press('Send Report', 'Tell a Story');
  await bob.field('Bob’s story').fill('Never again.');
  await bob.press('Save Story');
  await bob.page.goBack();

  // A wrong score is disputed and mended.
  await dee.press('We Just Played', 'Eve');
  await dee.score({ Dee: 50, Eve: 20 });
  await dee.send();
  await eve.press('Refresh', 'Dispute Result', 'Send Dispute', 'Report Again');
  await eve.field('Attacker Score').fill('20');
  await eve.field('Defender Score').fill('50');
  await eve.send();
  await dee.confirm();
  await eve.take('Redbury');

  // A game that never happened is struck out.
  await cy.press('We Just Played');
  await cy.field('Kind of game').selectOption('Free-for-all');
  await cy.tick('Against', 'Ann', 'Eve');
  await cy.field('Winner').selectOption('Cy');
  await cy.send();
  await ann.press('Refresh', 'It Never Happened', 'Apply');
  await letEnd(1);

  await organiser.press('Refresh', 'News', 'Add Your Paragraph');
  await organiser.field('Your paragraph').fill('First blood.');
  await organiser.press('Save Paragraph', 'Copy as Plain Text');
  expect((await organiser.field('The report').inputValue()).split('\n').filter(Boolean)).toEqual([
    'The Marches: turn 1',
    'Larkwick falls to Ann',
    'First blood.',
    'GAMES',
    '• Ann beat Bob 60–50 at Larkwick and took it.',
    '    Ann: A <b>fine</b> charge.',
    '    Bob: Never again.',
    '• Eve beat Dee 50–20 and took Redbury.',
    'TABLE',
    '=1st Ann: 4 territories, won 1',
    '=1st Eve: 4 territories, won 1',
    '=3rd Bob: 3 territories, lost 1',
    '=3rd Cy: 3 territories',
    '=3rd Dee: 3 territories, lost 1',
    'NEXT',
    '• Games are due: Thu 16 Jul 2099, 21:00 BST',
    '• 7 turns to go.',
  ]);
  const gaps = await organiser.page.locator('.bulletin .place').evaluateAll((places) =>
    places.map((place) => {
      const words = document.createRange();
      words.selectNodeContents(place);
      return place.nextElementSibling.getBoundingClientRect().left - words.getBoundingClientRect().right;
    }),
  );
  expect(gaps.map((gap) => gap > 8)).toEqual(PLAYERS.map(() => true));
  await organiser.press('To Do');

  // Turn 2. Doubles, and an open challenge whose result keeps the turn open past its deadline.
  await cy.press('Refresh', 'We Just Played');
  await cy.field('Kind of game').selectOption('Doubles');
  await cy.tick('Against', 'Ann', 'Bob');
  await cy.tick('On your side', 'Dee');
  await cy.score({ Cy: 30, Ann: 20 });
  await cy.send();
  await bob.confirm();
  await cy.take('Ironley');
  await ann.press('Refresh', 'Challenge', 'Send Challenge');
  await dee.press('Refresh');
  await eve.press('Refresh', 'Accept');
  await dee.press('Accept');
  await dee.says('That challenge has been taken up');
  await eve.press('We Just Played', 'Ann');
  await eve.score({ Eve: 10, Ann: 10 });
  await eve.send();
  await organiser.page.clock.setSystemTime(passDeadline(2));
  await organiser.press('Refresh');
  await organiser.says(/Turn 2.*It has passed.*Ann has to:\s+confirm the result/s);
  expect(host.view().reminder).toContain('Games are due: Thu 16 Jul 2099, 21:00 BST');
  await ann.confirm();
  expect(turn()).toBe(3);

  // Turn 3. A club night of three, and two who come late.
  await organiser.press('Refresh', 'Club Night');
  await organiser.tick('Who is here?', 'Cy', 'Dee', 'Eve');
  await organiser.press('Seat 3 Players', 'Apply', 'Back', 'Club Night');
  await organiser.tick('Who is here?', 'Ann', 'Bob');
  await organiser.press('Seat 5 Players', 'Apply');
  await organiser.says(/Table\s+1.*Free-for-all · 2000 points each\s+Table\s+2\s+Bob\s+v\s+Ann/s);
  await organiser.press('Back');
  await dee.press('Refresh', 'Report Result');
  expect(await dee.field('Attacker Score').count()).toBe(0);
  await dee.field('Winner').selectOption('Dee');
  await dee.send();
  await eve.confirm();
  await dee.take('Ashbourne');
  await bob.press('Refresh', 'Report Result');
  await bob.field('Winner').selectOption({ label: 'Defender (Ann)' });
  await bob.send();
  await ann.confirm();
  await ann.take('Hartcrag');
  await letEnd(3);

  // Turn 4 ends while a form is open. Its game is sent again with nothing retyped, and counts in turn 5.
  await cy.press('Refresh', 'We Just Played', 'Bob');
  await cy.score({ Cy: 45, Bob: 44 });
  await cy.field('Your story').fill('By a whisker.');
  await cy.press('See the Ruling');
  passDeadline(4);
  await cy.press('Send Report');
  await cy.says('It is turn 5 now');
  await cy.press('Send Report');
  await bob.confirm();
  await cy.take('Emberhaven');
  await letEnd(5);

  await ann.press('Refresh', 'We Just Played', 'Bob', 'Pick the Place');
  await ann.tap('Pengate');
  await ann.score({ Ann: 70, Bob: 5 });
  await ann.send();
  await organiser.confirm();
  await letEnd(6);
  await letEnd(7);
  const back = await open('Bob');
  await back.says(/Since you were last here\s+Turn 6\s+Ann beat Bob 70–5 at Pengate.*Turn 5\s+Cy beat Bob 45–44/s);
  await letEnd(8);

  expect(owners()).toEqual({
    ...atFirst,
    ...{ Larkwick: 'Ann', Hartcrag: 'Ann', Pengate: 'Ann', Ironley: 'Cy', Emberhaven: 'Cy' },
    ...{ Ashbourne: 'Dee', Redbury: 'Eve' },
  });
  const endings = host.records('Log').filter(({ Action, Who }) => Action === 'End Turn' && Who);
  expect(new Set(endings.map(({ Who }) => Who))).toEqual(new Set(['By itself']));
  await spectator.press('Standings');
  const rows = await spectator.page.locator('tbody tr:visible').allInnerTexts();
  expect(rows.map((row) => /^(\d)\s+(\w+).*\s(\d)\s+(\d–\d–\d)/s.exec(row)?.slice(1).join(' '))).toEqual([
    '1 Ann 6 3–1–1',
    '2 Cy 5 2–0–1',
    '3 Dee 4 2–0–1',
    '3 Eve 4 1–1–1',
    '5 Bob 3 0–0–5',
  ]);
  await spectator.press('News');
  await spectator.says(/The campaign is won by Ann.*Final table.*=3rd\s+Dee.*Honours/s);
  await spectator.press('Map', 'Replay the War');
  await spectator.page.getByRole('slider').press('End');
  await spectator.says('The campaign is won by Ann');

  await organiser.press('Refresh');
  const [download] = await Promise.all([
    organiser.page.waitForEvent('download'),
    organiser.press('Download the Chronicle'),
  ]);
  const chronicle = await (await sharedBrowser()).newPage({ viewport: { width: 390, height: 844 }, offline: true });
  onTestFinished(() => chronicle.close());
  await chronicle.setContent(readFileSync(await download.path(), 'utf8'));
  expect(await chronicle.locator('blockquote').allInnerTexts()).toEqual([
    'Ann: A <b>fine</b> charge.',
    'Bob: Never again.',
    'Cy: By a whisker.',
  ]);
  const text = await chronicle.locator('body').innerText();
  expect(text).toMatch(/8 turns · 8 games.*First blood\..*TURN 4\s+A quiet turn.*The final table.*Honours/s);
  expect(text.split('\n').filter((line) => / (beat|drew with) /.test(line))).toEqual([
    'Ann beat Bob 60–50 at Larkwick and took it.',
    'Eve beat Dee 50–20 and took Redbury.',
    'Cy and Dee beat Ann and Bob 30–20. Cy took Ironley.',
    'Ann drew with Eve 10–10.',
    'Dee beat Cy and Eve in a free-for-all and took Ashbourne.',
    'Ann beat Bob and took Hartcrag.',
    'Cy beat Bob 45–44 and took Emberhaven.',
    'Ann beat Bob 70–5 at Pengate and took it.',
  ]);
});
