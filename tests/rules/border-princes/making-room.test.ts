import { describe, expect, test } from 'vitest';
import { row } from '../../support/campaign.js';
import { asked, resolved } from '../resolving.js';
import { banner, DRAW, places, war } from './fixtures.js';

const land = { Ford: ['Blue', 'Camp; Hill'], Camp: ['Red'], Hill: ['Blue', 'Keep'], Keep: ['Blue'] };
const ruling = (workbook) => row(resolved(workbook), 'Battles', 'B1').Result;

describe('where several banners share the way back', () => {
  test('the player who enters picks the one that makes room', () => {
    const before = war({ land, banners: { 'Blue 2': 'Hill', 'Blue 3': 'Hill' } });
    expect(asked(before)).toMatchObject({ to: 'Blue', options: ['Blue 2', 'Blue 3'] });
    expect(places(resolved(before, 'Blue 3'))).toMatchObject({ 'Blue 1': 'Hill', 'Blue 2': 'Hill', 'Blue 3': 'Keep' });
  });

  test("the player's own goes before an ally's, and no one is asked", () => {
    const after = resolved(war({ land, banners: { 'Blue 2': 'Hill', 'Green 1': 'Hill' } }));
    expect(places(after)).toMatchObject({ 'Blue 1': 'Hill', 'Blue 2': 'Keep', 'Green 1': 'Hill' });
  });

  test("an ally's goes if only it has somewhere to go", () => {
    const before = war({ land: { ...land, Keep: ['Gold'] }, banners: { 'Blue 2': 'Hill', 'Green 1': 'Hill' } });
    expect(places(resolved(before, 'Yes'))).toMatchObject({ 'Blue 1': 'Hill', 'Blue 2': 'Hill', 'Green 1': 'Keep' });
  });

  test('an ally who keeps one banner in place is asked about the other', () => {
    const before = war({ land, banners: { 'Green 1': 'Hill', 'Green 2': 'Hill' } });
    expect(places(resolved(before, 'Green 1', 'No', 'Yes'))).toMatchObject({ 'Green 1': 'Hill', 'Green 2': 'Keep' });
  });
});

describe('another open battle', () => {
  const fightIn = (territory, more = {}) => ({
    land,
    others: [{ name: 'B2', territory, attacker: 'Red 2', defender: 'Blue 2' }],
    ...more,
    banners: { 'Red 2': territory, 'Blue 2': territory, ...more.banners },
  });

  test('is named when it is all that leaves a banner nowhere to go', () => {
    const after = resolved(war(fightIn('Hill')));
    expect(banner(after, 'Blue 1').Status).toBe('Scattered');
    expect(row(after, 'Battles', 'B1').Result).toContain(
      'B2 closes Hill to Blue 1. Resolving it first may open a way.',
    );
  });

  test('is named when it blocks a chain further on', () => {
    expect(ruling(war(fightIn('Keep', { banners: { 'Blue 3': 'Hill' } })))).toContain('B2 closes Keep');
  });

  test('is named when a drawn banner has to withdraw', () => {
    const drawn = fightIn('Hill', { land: { ...land, Ford: ['Red', 'Camp; Hill'] }, battle: DRAW });
    expect(ruling(war(drawn))).toMatch(/B2 closes Hill.*withdraws to Keep/);
  });

  test.each([
    ["the land is an enemy's anyway", fightIn('Hill', { land: { ...land, Hill: ['Red', 'Keep'] } })],
    ['another enemy stands there', fightIn('Hill', { banners: { 'Red 3': 'Hill' } })],
    ['the banner has a way back', fightIn('Keep')],
  ])('is not named if %s', (_, setUp) => {
    expect(ruling(war(setUp))).not.toContain('B2');
  });
});
