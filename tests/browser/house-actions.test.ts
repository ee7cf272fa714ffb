import { expect, test } from 'vitest';
import { pagesClub } from '../support/pages.js';
import { factions, glory } from '../views/house.js';
import { openOwnPage } from './own-page.js';

test('a player builds a fort by tapping the map, and sees the standings change', async () => {
  const host = pagesClub(factions());
  const red = await openOwnPage(host, 'Red');
  await red.says(/Turn 1 \(Landfall\).*5 Glory.*Costs 2 Glory · Adds Fort/s);
  await red.press('Choose Build a fort');
  await red.page.locator('.action [data-place="West"]').tap();
  await red.press('Build a fort at West', 'Apply');
  expect(host.row('Territories', 'West').Tags).toBe('Village; Fort');
  await red.press('Standings');
  await red.says(/Orcs · Sun \(8\) · Supply\s2/);
});

test('an ordered action is tapped and sealed', async () => {
  const actions = [
    { name: 'Build a fort', target: 'Own land', given: 'With orders' },
    { name: 'Raid' },
    { name: 'Omen' },
  ];
  const host = pagesClub(glory({ actions }));
  const red = await openOwnPage(host, 'Red');
  await red.press('Take an action');
  await red.tap('West');
  await red.press('Seal Order');
  host.organise('run-orders');
  expect(host.row('Territories', 'West').Tags).toBe('Fort');
});

test('the organiser adds a free-for-all from the form’s folded fields', async () => {
  const organiser = await openOwnPage(pagesClub(glory()));
  await organiser.press('Add a Battle');
  await organiser.field('Attacker').first().selectOption('Red');
  await organiser.field('Defender').first().selectOption('Blue');
  await organiser.page.getByText('More: Free for All, Tags').click();
  await organiser.field('Free for All').check();
  expect(await organiser.field('Winner').locator('option').allInnerTexts()).toEqual(['', 'Red', 'Blue', 'Draw']);
  await organiser.press('Save for Later');
  await organiser.says('Red v Blue (free-for-all)');
  await organiser.says(/Red \(Orcs\) and Blue each fight alone\.\s+2000 points each\./);
});
