import { expect, test } from 'vitest';
import { records, row } from '../support/campaign.js';
import { openSandbox } from './harness.js';
import { openPanel } from './panel.js';

const [DESK, PHONE] = [
  { width: 1280, height: 800 },
  { width: 390, height: 800 },
];

test('a club takes the tile, from an empty spreadsheet to its winner', async () => {
  const sandbox = await openSandbox({ empty: true });
  const type = async (sheet, number, cells) => {
    for (const [header, text] of Object.entries(cells))
      await sandbox.type(sheet, await sandbox.address(sheet, header, number), String(text));
  };
  const set = async (name, Value) =>
    type('Campaign', (await sandbox.values()).Campaign.findIndex(([first]) => first === name) + 1, { Value });
  const battle = async (name) => row(await sandbox.values(), 'Battles', name);
  const held = async () => {
    const land = records(await sandbox.values(), 'Territories');
    return ['Ann', 'Bob', 'Cat', 'Dev'].map((player) => land.filter(({ Owner }) => Owner === player).length);
  };

  await sandbox.menu('New Campaign');
  for (const reply of ['Thursday Night', '', '', 'Ann; Bob; Cat; Dev', 'Yes', 'Hex', '']) await sandbox.dialog(reply);
  expect(await sandbox.dialog('OK')).toContain('Club Rules: Take the tile');
  await set('Last turn', 2);
  // The map is new each time, and this makes every win a gain at no one's cost.
  await set('Unclaimed land', 'First');
  await set('Reach', 'Anywhere');
  const start = await held();
  const gains = async () => (await held()).map((now, i) => now - start[i]);

  // Turn 1, in the panel: a game with its scores the wrong way round, and doubles with only a Winner.
  const panel = await openPanel(sandbox);
  const takeLand = async () => panel.press((await panel.options())[0], 'Apply');
  await panel.says(/no order is needed/);
  await panel.press('Add a Battle');
  await panel.field('Attacker').selectOption('Ann');
  await panel.field('Defender').selectOption('Bob');
  await panel.field('Attacker Score').fill('7');
  await panel.field('Defender Score').fill('12');
  await panel.says(/Bob beats Ann/);
  await panel.press('Resolve Battle');
  await takeLand();

  await panel.press('Add a Battle');
  await panel.field('Attacker').selectOption('Cat');
  await panel.press('Add a partner for the Attacker');
  await panel.field('Attacker 2').selectOption('Dev');
  await panel.field('Defender').selectOption('Ann');
  await panel.press('Add a partner for the Defender');
  await panel.field('Defender 2').selectOption('Dev');
  await panel.says(/Dev is named on both sides/);
  await panel.field('Defender 2').selectOption('Bob');
  await panel.press('Save for Later', 'Enter Score: B2');
  await panel.says('B2: Cat and Dev v Ann and Bob');
  await panel.field('Winner').selectOption('Attacker');
  await panel.press('Resolve Battle');
  await takeLand();
  expect(await battle('B2')).toMatchObject({ Attacker: 'Cat; Dev', Defender: 'Ann; Bob', Verdict: 'Attacker wins' });
  expect(await gains()).toEqual([0, 1, 1, 0]);
  await panel.press('End Turn', 'Apply');

  // Turn 2: the first game is put right. Ann challenges Dev, and the others are paired.
  await panel.press('Correct a Result', 'Retype Score: B1');
  await panel.field('Attacker Score').fill('17');
  await panel.press('Correct Result');
  await takeLand();
  expect(await gains()).toEqual([1, 0, 1, 0]);
  await set('Pairings', 'Everyone plays');
  await sandbox.menu('Add a Sheet');
  await sandbox.dialog('Orders');
  await type('Orders', 2, { Player: 'Ann', Order: 'Challenge', Opponent: 'Dev' });
  await sandbox.menu('Run Orders');
  expect(await sandbox.dialog('OK')).toMatch(/Ann challenges Dev.*Bob is paired against Cat/s);

  await type('Battles', 5, { 'Attacker Score': 9, 'Defender Score': 9 });
  await sandbox.menu('Resolve Battle');
  await sandbox.dialog('OK');
  expect((await battle('B4')).Verdict).toBe('Draw');

  await sandbox.page.locator('#sidebar').getByRole('button').first().click();
  await sandbox.page.setViewportSize(PHONE);
  await type('Battles', 4, { Winner: 'Ann', Resolve: 'TRUE' });
  expect((await battle('B3')).Question).toMatch(/^Ann: Which territory do you take/);
  await type('Battles', 4, { Answer: 1 });
  await type('Battles', 4, { Answer: 'Apply' });
  expect(await gains()).toEqual([2, 0, 1, 0]);

  await sandbox.page.setViewportSize(DESK);
  await openPanel(sandbox);
  await panel.press('End Turn', 'Apply');
  await panel.says(/The campaign is over: Ann won it/);
  expect(await panel.field('Turn to show').locator('option').allTextContents()).toEqual([
    'Latest',
    'Turn 2',
    'Turn 1',
    'The start',
  ]);
  await panel.press('Final Report');
  await panel.says(/The campaign is won by Ann.*2 turns and 4 games/s);
  const sheets = await sandbox.values();
  expect(sheets.Map[0][0]).toBe('Thursday Night: turn 2');
  expect(sheets.Standings.find((cells) => cells.includes('Winner'))).toContain('Ann');
  await sandbox.menu('Report of a Past Turn');
  expect(await sandbox.dialog('Cancel')).toContain('The campaign ended with turn 2.');
});
