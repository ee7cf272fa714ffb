// Rulings, the news of past turns, and the other ways to correct a result.

import { expect, test } from 'vitest';
import { campaign, playOut, row } from '../support/campaign.js';
import { pagesClub } from '../support/pages.js';
import { wrongScore } from '../support/wrong-score.js';
import { openSandbox } from './harness.js';
import { openOwnPage } from './own-page.js';
import { openPanel } from './panel.js';

const pick = (own, name) =>
  own.page
    .locator('.screen .picks button')
    .filter({ hasText: new RegExp(`^${name}`) })
    .first()
    .click();
const newsAsked = async (own) => (await own.calls()).filter(({ ask }) => ask === 'news').map(({ turn }) => turn);

test('a ruling on the organiser’s page gives land, moves a force and changes a figure', async () => {
  const host = pagesClub(wrongScore());
  const own = await openOwnPage(host);
  await own.press('Ruling');
  await own.says('With no change, the ruling is a piece of news.');
  for (const [kind, ...names] of [
    ['Give Land', 'Dale', 'Red'],
    ['Give Land', 'Moor', 'Red'],
    ['Give Land', 'Moor', 'No one'],
    ['Move a Force', 'Blue 1', 'Fort'],
  ]) {
    await own.press(kind);
    for (const name of names) await pick(own, name);
  }
  await own.press('Remove: Dale goes to Red.', 'Change a Figure');
  await own.field('Whose figure').selectOption('Banners');
  await own.field('Which figure').selectOption('Points');
  await pick(own, 'Red 1');
  await own.field('What does Points become').fill('1750');
  await own.press('Add Change');
  await own.field('The reason').fill('<i>A flood</i>');
  await own.press('Preview the Ruling', 'Cancel', 'Ruling');
  await own.says(/Moor goes to no one.*Blue 1 moves to Fort.*Points of Red 1 becomes 1750/s);
  await own.press('Preview the Ruling', 'Apply');
  expect(['Dale', 'Moor'].map((name) => host.row('Territories', name).Owner)).toEqual(['Blue', '']);
  expect([host.row('Banners', 'Blue 1').Territory, host.row('Banners', 'Red 1').Points]).toEqual(['Fort', 1750]);
  await own.press('Ruling');
  expect(await own.field('The news').inputValue()).toBe('');
  await own.press('Back', 'News');
  await own.says(/(Elsewhere|What changed).*<i>A flood<\/i>/s);
});

test('a change that is refused leaves the form open to be mended', async () => {
  const own = await openOwnPage(pagesClub(wrongScore()));
  await own.press('Ruling', 'Change a Figure');
  await own.field('Whose figure').selectOption('Banners');
  await own.field('Which figure').selectOption('Points');
  await pick(own, 'Red 1');
  await own.field('What does Points become').fill('-5');
  await own.press('Add Change');
  await own.field('The reason').fill('A fine');
  await own.press('Preview the Ruling');
  expect(await own.page.getByRole('alert').innerText()).toContain('Points');
  await own.says('Points of Red 1 changes by -5.');
});

test('a territory is found among a thousand', async () => {
  const territories = Array.from({ length: 1000 }, (_, i) => ({
    name: `Field ${i}`,
    owner: 'Red',
    x: i % 40,
    y: Math.floor(i / 40),
  }));
  const host = pagesClub(
    campaign('Border Princes', { settings: { grid: 'Square 4' }, players: 'name\nRed\nBlue', territories }),
  );
  const own = await openOwnPage(host);
  await own.press('Ruling', 'Give Land');
  expect(await own.page.locator('.screen .picks button').count()).toBe(13);
  await own.field('Find among 1000').fill('987');
  for (const name of ['Field 987', 'Blue']) await pick(own, name);
  await own.field('The reason').fill('A gift');
  await own.press('Preview the Ruling', 'Apply');
  expect(host.row('Territories', 'Field 987').Owner).toBe('Blue');
});

test('the panel shows the edits by hand, and logs them as the ruling', async () => {
  const sandbox = await openSandbox();
  const panel = await openPanel(sandbox);
  const { Territories, 'Turn Records': records } = await sandbox.values();
  expect([!!records, await sandbox.page.getByRole('tab', { name: 'Turn Records' }).count()]).toEqual([true, 0]);
  const number = Territories.findIndex(([name]) => name === 'Larkfield') + 1;
  await sandbox.type('Territories', await sandbox.address('Territories', 'Owner', number), 'Stonehold');
  await panel.press('Ruling');
  await panel.says(/Changed by hand since the last action.*Owner of Larkfield.*logged as the ruling/s);
  await panel.field('The reason, which the players will read').fill('A wager');
  await panel.press('Preview the Ruling', 'Apply', /^Undo/, 'Apply');
  expect(row(await sandbox.values(), 'Territories', 'Larkfield').Owner).toBe('Aldmark');
});

test('the panel shows the map at the start, or says that it is not known', async () => {
  const sample = await openSandbox();
  const begunEarlier = await openPanel(sample);
  await begunEarlier.field('Turn to show').selectOption('The start');
  await begunEarlier.press('Show Map');
  await begunEarlier.says(/The map of turn 0 is not known/);

  const sandbox = await openSandbox({ empty: true });
  await sandbox.menu('New Campaign');
  for (const reply of ['Thursday Night', '', '', 'Ann; Bob', 'Yes', 'Hex', '', 'OK']) await sandbox.dialog(reply);
  const panel = await openPanel(sandbox);
  await panel.field('Turn to show').selectOption('The start');
  await panel.press('Show Map');
  expect(await sandbox.modal().getByLabel('Turn to show').inputValue()).toBe('0');
});

test('News opens at last turn while this one has none, and fetches a turn only when it is wanted', async () => {
  const host = pagesClub(playOut(wrongScore(), { action: 'end-turn' }).workbook);
  const own = await openOwnPage(host, 'Red');
  expect(await newsAsked(own)).toEqual([]);
  await own.press('News');
  await own.says('News of turn 2');
  await own.field('Turn to show').selectOption('1');
  await own.says(/News of turn 1.*Games.*Blue beat Red/s);
  await own.field('Turn to show').selectOption('2');
  await own.says('News of turn 2');
  expect(await newsAsked(own)).toEqual([undefined, 1]);

  own.line.carry = () => Promise.reject(new Error('Offline'));
  await own.field('Turn to show').selectOption('3');
  await own.says('No reply came');
  own.line.carry = (call) => call();
  await own.press('Show the News');
  await own.says('All is quiet so far');
});

test('a turn that is not on record says so', async () => {
  const workbook = campaign('Border Princes', {
    settings: { turn: 3 },
    players: 'name\nRed',
    territories: 'name|owner\nKeep|Red',
  });
  const own = await openOwnPage(pagesClub(workbook), 'Red');
  await own.press('News');
  await own.says('The lead is with Red');
  await own.field('Turn to show').selectOption('2');
  await own.says(/News of turn 2.*This turn is not on record/s);
});

test.each([
  ['Put It Right from Today', ['Moor'], 'fromToday'],
  ['Correct the Record Alone', [], 'recordOnly'],
])('%s is offered at a question of Correct Result, and leaves nothing waiting', async (way, answers, flag) => {
  const host = pagesClub(wrongScore());
  const waiting = () => host.records('Answers').flatMap(({ For }) => For || []);
  const own = await openOwnPage(host);
  await own.press('Correct Result');
  await own.says(/Where does Blue 1 fall back/);
  expect(waiting()).toHaveLength(1);
  await own.press(way);
  expect(waiting().filter((key) => !key.includes(flag))).toEqual([]);
  await own.press(...answers, 'Apply');
  expect(host.records('Log').findLast(({ Request }) => Request).Request).toContain(flag);
  expect([host.row('Battles', 'B1').Verdict, waiting()]).toEqual(['Attacker wins', []]);
});

test('a correction that waits for a player can be put right from today from its card', async () => {
  const host = pagesClub(wrongScore());
  host.type('Battles', 'B1', { Resolve: true });
  const own = await openOwnPage(host);
  await own.press('Put It Right from Today', 'Moor', 'Apply');
  expect(host.records('Log').findLast(({ Request }) => Request).Request).toContain('fromToday');
  expect(host.view().waiting).toEqual([]);
  expect(host.row('Battles', 'B1').Asked).toBe('');
});
