import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { records, row } from '../support/campaign.js';
import { openSandbox } from './harness.js';
import { openPanel, panelOf } from './panel.js';

async function loadSample(sandbox, number) {
  await sandbox.menu('Load Sample Campaign');
  await sandbox.dialog(number);
  await sandbox.dialog('OK');
}

test('a battle is resolved by keyboard alone, and nothing is wider than the panel', async () => {
  const sandbox = await openSandbox();
  const panel = await openPanel(sandbox);
  const focused = () => panel.frame.locator(':focus').evaluate((element) => element.ariaLabel ?? element.textContent);
  const tabTo = async (text) => {
    await panel.idle();
    await panel.frame.locator('h1:focus').waitFor();
    for (let presses = 0; !(await focused()).startsWith(text); presses++) {
      expect(presses).toBeLessThan(20);
      await sandbox.page.keyboard.press('Tab');
    }
    expect(
      await panel.frame.locator('html').evaluate((page) => [page.scrollWidth <= page.clientWidth, innerWidth]),
    ).toEqual([true, 300]);
    await sandbox.page.keyboard.press('Enter');
  };
  for (const text of ['Enter Score: B4', 'Resolve Battle', 'Eagle Pass', 'Yes', 'Apply']) await tabTo(text);
  await panel.says(/Pass Wardens is displaced to Anvil Deep/);
  await expect.poll(async () => row(await sandbox.values(), 'Battles', 'B4').Status).toBe('Resolved');
});

test('a roll made for the player stays, even if the preview is cancelled', async () => {
  const sandbox = await openSandbox({ empty: true });
  await loadSample(sandbox, '2');
  const panel = await openPanel(sandbox);
  await panel.press('Enter Score: B3', 'Resolve Battle');
  await panel.says(/Greenwarden rolls/);
  await panel.press('Roll for me');
  const [{ Answer: roll }] = records(await sandbox.values(), 'Answers');
  await panel.says(`= ${roll}. The roll stands`);
  await panel.press('Cancel', 'Enter Score: B3', 'Resolve Battle', 'Elder Ring');
  await panel.says(`: ${roll} against CMD`);
});

test('with no open battle, Resolve Battle opens the form, which refuses a battle that cannot be', async () => {
  const sandbox = await openSandbox();
  for (const line of [4, 5, 6])
    await sandbox.type('Battles', await sandbox.address('Battles', 'Status', line), 'Cancelled');
  await sandbox.menu('Resolve Battle');
  expect(await sandbox.dialog('OK')).toMatch(/no open battle/);
  const panel = panelOf(sandbox);
  await panel.says(/Add a battle/);
  await panel.field('Territory').selectOption('Kingsbridge');
  await panel.field('Attacker').selectOption('Night Host');
  await panel.field('Defender').selectOption('Bridge Guard');
  await panel.press('Save for Later');
  expect(await panel.frame.getByRole('alert').innerText()).toMatch(
    /Night Host is in Raven Ford, which is not next to Kingsbridge/,
  );
  expect(records(await sandbox.values(), 'Battles')).toHaveLength(5);

  await panel.field('Attacker').selectOption('Boar Riders');
  await panel.field('Attacker VP').fill('1,250');
  await panel.press('Save for Later');
  expect(row(await sandbox.values(), 'Battles', 'B6')).toMatchObject({
    Turn: 4,
    Attacker: 'Boar Riders',
    'Attacker VP': 1250,
  });
});

test('a panel that cannot reach the script says why, and the menu and the map still work', async () => {
  const sandbox = await openSandbox();
  await sandbox.setUnreachable(true);
  const panel = await openPanel(sandbox);
  await panel.says(/several Google accounts[\s\S]*Marchwarden menu/);
  await sandbox.menu('Show Map');
  await sandbox.modal().getByText('Kingsbridge').first().waitFor({ state: 'attached' });
});

test('the map keeps names as text, and downloads as SVG and PNG', async () => {
  const sandbox = await openSandbox();
  await sandbox.type('Campaign', 'B4', '<b>&amp;</script>');
  await sandbox.menu('Show Map');
  const download = async (name) => {
    const [file] = await Promise.all([
      sandbox.page.waitForEvent('download'),
      sandbox.modal().getByRole('button', { name }).click(),
    ]);
    return readFileSync(await file.path());
  };
  const svg = String(await download('Download SVG'));
  const parse = (text) =>
    new DOMParser().parseFromString(text, 'image/svg+xml').querySelector('parsererror, title').textContent;
  expect(await sandbox.page.evaluate(parse, svg)).toContain('<b>&amp;</script>');
  const png = await download('Download PNG');
  expect(String(png.subarray(1, 4))).toBe('PNG');
  expect(png.length).toBeGreaterThan(20_000);
  expect(await sandbox.modal().locator('main b').count()).toBe(0);
});

test('questions that come together are listed by player, and may be answered a few at a time', async () => {
  const sandbox = await openSandbox();
  const orders = {
    'Abbey Knights': 'Larkfield',
    Foresters: 'Larkfield',
    'Deep Delvers': 'Anvil Deep',
    'Pass Wardens': 'Anvil Deep',
  };
  for (const [i, [banner, target]] of Object.entries(orders).entries()) {
    for (const [header, text] of Object.entries({ Banner: banner, Order: 'Move', Target: target }))
      await sandbox.type('Orders', await sandbox.address('Orders', header, i + 2), text);
  }
  const panel = await openPanel(sandbox);
  await panel.press('Run Orders');
  await panel.says(/2 questions.*Aldmark decides.*Larkfield.*Stonehold decides.*Anvil Deep/is);
  await panel.frame.locator('select').last().selectOption('Pass Wardens');
  await panel.press('Save Answers', 'Cancel');
  await panel.says(/Run Orders waits for an answer from Aldmark/);
  await panel.press(/^Go On: Run Orders, turn 4/, 'Foresters', 'Apply');
  await panel.says(/Foresters does not reach Larkfield.*Pass Wardens does not reach Anvil Deep/s);
});

test('while orders are sealed, a player who is not ready is not said to have given none', async () => {
  const sandbox = await openSandbox({ extraCode: `function playerPages() { serve('playerPages', '{"on":true}'); }` });
  await sandbox.menu('Player Pages');
  const panel = await openPanel(sandbox);
  await panel.says(/Waiting for Aldmark.* to be ready/);
  expect(await panel.frame.locator('main').innerText()).not.toContain('No orders this turn');
});

test('a war of factions is started with its teams', async () => {
  const sandbox = await openSandbox({ empty: true });
  const panel = await openPanel(sandbox);
  await panel.press(/Start a new campaign/);
  await panel.field('Players, one to a line').fill('Ann\nBob\nCy\nDee');
  await panel.choose('War of factions');
  await panel.field('Teams, one to a line').fill('North: Ann, Bob\nSouth');
  await panel.press('Preview the Map');
  await panel.says(/South, whose Home is .+: Cy and Dee/);
  await panel.press('Start Campaign');
  await panel.says(/5 house rules on Rules/);
  expect(records(await sandbox.values(), 'Teams').map(({ Team }) => Team)).toEqual(['North', 'South']);
});
