import { expect, test } from 'vitest';
import { a1 } from '../../src/tables/cell.js';
import { records, row } from '../support/campaign.js';
import { openSandbox } from './harness.js';
import { openPanel } from './panel.js';

async function start(options = {}) {
  const sandbox = await openSandbox(options);
  const panel = await openPanel(sandbox);
  const type = async (sheet, name, header, text) => {
    const grid = (await sandbox.values())[sheet];
    await sandbox.type(
      sheet,
      a1(grid.findIndex((cells) => cells.includes(name)) + 1, grid[0].indexOf(header) + 1),
      text,
    );
  };
  return { sandbox, panel, type };
}

test('an order is changed and withdrawn, and an alliance is made and ended', async () => {
  const { sandbox, panel } = await start();
  await panel.press('Give Order', 'Aldmark');
  await panel.pick('Foresters', 'Hold');
  await panel.press('Save Order');
  await panel.says('No orders this turn from Stonehold or The Pale Court.');
  await panel.press('Change Order: Foresters · Hold');
  await panel.says('Foresters: Hold.');
  await panel.pick('Move');
  await panel.tap('Larkfield');
  await panel.press('Save Order');
  expect(records(await sandbox.values(), 'Orders')).toMatchObject([{ Order: 'Move', Target: 'Larkfield' }]);
  await panel.press('Withdraw Order: Foresters · Move · Larkfield', 'Apply');
  expect(records(await sandbox.values(), 'Orders')).toEqual([]);

  await panel.press('Make Alliance', 'Redtusk', 'Stonehold', 'Apply');
  expect(row(await sandbox.values(), 'Players', 'Redtusk').Allies).toBe('Stonehold');
  await panel.press('End Alliance', 'Redtusk', 'Apply');
  expect(row(await sandbox.values(), 'Players', 'Redtusk').Allies).toBe('');
});

test('the battle form keeps its typing, adds its row once, and notices a battle being closed', async () => {
  const { sandbox, panel, type } = await start();
  await panel.press('Enter Score: B5');
  await panel.says(/Attacker\s+Redtusk\s+Wolf Pack.*Defender.*Barrow Guard/s);
  await panel.field('Attacker VP').fill('1200');
  await panel.press('Back');
  await panel.says(/B5 · .*Score not saved yet/s);
  await panel.press('Enter Score: B5');
  expect(await panel.field('Attacker VP').inputValue()).toBe('1200');
  await panel.press('Discard Typing');
  expect(await panel.field('Attacker VP').inputValue()).toBe('');

  await panel.press('Back');
  await type('Battles', 'B3', 'Status', 'Cancelled');
  // A real click would bring the focus first, and the refresh that follows might take the button away.
  await panel.button('Enter Score: B3').dispatchEvent('click');
  await panel.says(/B3 can no longer be scored/);

  await panel.press('Back', 'Add a Battle');
  await panel.field('Territory').selectOption('Kingsbridge');
  await panel.field('Attacker').selectOption('Boar Riders');
  await panel.field('Defender').selectOption('Bridge Guard');
  await panel.press('Resolve Battle');
  await panel.says(/saved in the row of B6.*B6: Boar Riders/s);
  await panel.field('Attacker VP').fill('900');
  await panel.press('Save for Later');
  expect(records(await sandbox.values(), 'Battles').slice(5)).toMatchObject([{ Battle: 'B6', 'Attacker VP': 900 }]);
});

test('a long live ruling is shown whole', async () => {
  const story = Array.from({ length: 12 }, (_, i) => `Banner ${i} is displaced.`);
  const reply = JSON.stringify(JSON.stringify({ result: { ruling: story } }));
  const { panel } = await start({
    extraCode: `var plainServe = serve; serve = (call, json) => json.includes('"ruling"') ? ${reply} : plainServe(call, json);`,
  });
  await panel.press('Enter Score: B3');
  await expect.poll(() => panel.frame.locator('#grade p').allTextContents()).toEqual(story);
  expect(await panel.frame.locator('#grade div').evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
});

test('a score typed while someone else resolves the battle does not overwrite theirs', async () => {
  const { sandbox, panel, type } = await start();
  await panel.press('Enter Score: B3');
  await panel.field('Attacker VP').fill('7');
  await type('Battles', 'B3', 'Status', 'Resolved');
  await panel.press('Resolve Battle');
  await panel.says(/B3 is (over|no longer open)/);
  await panel.press('Correct a Result', 'Retype Score: B3');
  expect(await panel.field('Attacker VP').inputValue()).toBe('7');
  expect(row(await sandbox.values(), 'Battles', 'B3')['Attacker VP']).toBe(1420);
});

test('a finished battle’s score is retyped, and goes on to Correct Result', async () => {
  const { sandbox, panel, type } = await start();
  await type('Battles', 'B2', 'Attacker VP', '61');
  await panel.press('Refresh');
  await panel.says(/B2: .*Needs correction/s);
  await panel.press('Correct a Result', 'Retype Score: B1');
  expect(await panel.field('Territory').count()).toBe(0);
  await panel.field('Attacker VP').fill('124');
  await panel.press('Correct Result');
  await panel.says(/Not done yet.*Put It Right from Today.*Correct the Record Alone/s);
  expect(row(await sandbox.values(), 'Battles', 'B1')).toMatchObject({ 'Attacker VP': 124, Status: 'Resolved' });
});

test('games are postponed, past turns are shown, and the winner is named', async () => {
  const { sandbox, panel, type } = await start();
  await panel.press('End Turn');
  await panel.says(/Not done yet.*Postpone these games/s);
  await panel.press('Postpone and End Turn');
  while ((await panel.options()).length) await panel.press((await panel.options())[0]);
  await panel.press('Apply', 'Refresh');
  await panel.says(/3 postponed games can be played.*B3 · .*1 turn late/s);
  expect((await panel.frame.getByText(/^B3 · /).innerText()).match(/late/g)).toHaveLength(1);

  await panel.field('Turn to show').selectOption('3');
  await panel.press('Turn Report');
  await panel.says('Turn Report: turn 3');
  await panel.field('Turn to show').selectOption('2');
  await panel.says('Turn Report: turn 2');

  await type('Campaign', 'Winner', 'Value', '<i>Aldmark</i>');
  await panel.press('Back');
  await panel.says('The campaign is over: <i>Aldmark</i> won it.');
  expect(await panel.frame.locator('button.main').allTextContents()).toEqual(['Final Report']);
  expect(await panel.frame.locator('main').innerText()).not.toMatch(/\border/i);

  await panel.press('Show Map');
  const map = sandbox.modal();
  await map.getByLabel('Turn to show').selectOption('3');
  await map.getByText('This is still turn 4. The map of turn 3 is not known').waitFor();
  await map.getByLabel('Turn to show').selectOption('4');
  await map.getByText('Showing turn 4.').waitFor();
  await sandbox.setUnreachable(true);
  await map.getByLabel('Turn to show').selectOption('2');
  await map.getByText('cannot be reached, so this is still turn 4').waitFor();
  expect(await map.getByLabel('Turn to show').inputValue()).toBe('4');
  expect(await map.locator('.picture > svg').count()).toBe(1);
});

/** Gives the first answer to every question, and applies. */
async function carryOut(panel, ...buttons) {
  await panel.press(...buttons);
  while ((await panel.options()).length) await panel.press((await panel.options())[0]);
  await panel.press('Apply');
}

test.each([1280, 390])('a score is corrected a turn later, and that is undone, at %i pixels', async (width) => {
  const { sandbox, panel } = await start({ viewport: { width, height: 800 } });
  const standing = async () => {
    const values = await sandbox.values();
    return [row(values, 'Battles', 'B3').Verdict, row(values, 'Territories', 'Kingsbridge').Owner];
  };
  await carryOut(panel, 'Enter Score: B3', 'Resolve Battle');
  await carryOut(panel, 'End Turn', 'Postpone and End Turn');
  expect(await standing()).toEqual(['Attacker wins', 'Redtusk']);

  await panel.press('Correct a Result', 'Retype Score: B3');
  await panel.field('Attacker VP').fill('14x');
  await panel.press('Correct Result');
  await panel.says(/^Attacker VP of B3 is "14x"/);
  await panel.field('Attacker VP').fill('142');
  await panel.press('Correct Result');
  await panel.says(/preview.*Owner of Kingsbridge: "Redtusk" becomes "Aldmark"/s);
  await panel.press('Cancel');
  await panel.says(/B3 has its old score back/);
  expect(row(await sandbox.values(), 'Battles', 'B3')['Attacker VP']).toBe(1420);
  await panel.press('Correct a Result', 'Retype Score: B3');
  await panel.field('Attacker VP').fill('142');
  await carryOut(panel, 'Correct Result');
  expect(await standing()).toEqual(['Defender wins', 'Aldmark']);
  await carryOut(panel, 'Undo');
  await panel.says(/Needs correction\s+Ruled: Attacker wins, from Attacker VP 1420/);

  await carryOut(panel, 'Correct Result: B3');
  expect(await standing()).toEqual(['Defender wins', 'Aldmark']);
  expect(await panel.frame.locator('main').innerText()).not.toContain('Needs correction');
  await carryOut(panel, 'Undo');
  expect(await standing()).toEqual(['Attacker wins', 'Redtusk']);
});

test('the panel opens a past turn’s map, as that turn ended', async () => {
  const { sandbox, panel } = await start();
  await carryOut(panel, 'End Turn', 'Postpone and End Turn');
  await carryOut(panel, 'Enter Score: B3', 'Resolve Battle');
  await panel.field('Turn to show').selectOption('4');
  await panel.press('Show Map');
  const map = sandbox.modal();
  const picture = () => map.locator('.picture > svg').textContent();
  expect(await map.getByLabel('Turn to show').inputValue()).toBe('4');
  expect(await picture()).toMatch(/Turn 4/);
  expect(await picture()).toContain('B3 is postponed');
  expect(await picture()).not.toContain('Retreat');

  await map.getByLabel('Turn to show').selectOption('5');
  await map.getByText('Showing turn 5.').waitFor();
  expect(await picture()).not.toContain('B3 is');
  expect(await picture()).toContain('Retreat');
});
