import { describe, expect, test } from 'vitest';
import { row } from '../../support/campaign.js';
import { asked, resolved } from '../resolving.js';
import { banner, OPEN_GROUND, places, war } from './fixtures.js';

const SCATTERED = { Status: 'Scattered', Territory: '' };

describe('empty land', () => {
  test('the beaten player picks among their own and their allies’ territories', () => {
    const land = {
      Ford: ['Blue', 'Camp; Hill; Inn; Mine; Wild'],
      Camp: ['Red'],
      Hill: ['Blue'],
      Inn: ['Green'],
      Mine: ['Gold'],
      Wild: [''],
      Far: ['Blue'],
    };
    expect(asked(war({ land }))).toMatchObject({ to: 'Blue', options: ['Hill', 'Inn'] });
    const after = resolved(war({ land }), 'Inn');
    expect(places(after)['Blue 1']).toBe('Inn');
    expect(row(after, 'Territories', 'Inn').Owner).toBe('Green');
  });

  test('an ally’s empty territory comes before displacing one’s own banner', () => {
    const land = { Ford: ['Blue', 'Hill; Inn'], Hill: ['Blue', 'Keep'], Keep: ['Blue'], Inn: ['Green'] };
    expect(places(resolved(war({ land, banners: { 'Blue 2': 'Hill' } })))).toMatchObject({
      'Blue 1': 'Inn',
      'Blue 2': 'Hill',
    });
  });

  test('razed land is still a refuge', () => {
    expect(places(resolved(war({ land: { ...OPEN_GROUND, Hill: ['Blue', '', { razed: true }] } })))['Blue 1']).toBe(
      'Hill',
    );
  });

  test('the territory that the winner came from counts as empty', () => {
    expect(places(resolved(war({ banners: { 'Red 1': 'Hill' } })))).toEqual({ 'Red 1': 'Ford', 'Blue 1': 'Hill' });
  });
});

describe('closed territories', () => {
  const land = { Ford: ['Blue', 'Hill'], Hill: ['Blue', 'Keep; Pass'], Keep: ['Blue'], Pass: ['Blue'] };

  test.each([
    ['an enemy banner', { 'Red 2': 'Hill' }],
    ['a banner of an ally’s ally', { 'Gold 1': 'Hill' }],
    ['a friend and an enemy', { 'Blue 2': 'Hill', 'Red 2': 'Hill' }],
  ])('one with %s is closed', (_, banners) => {
    const after = resolved(war({ land, banners }));
    expect(banner(after, 'Blue 1')).toMatchObject(SCATTERED);
    expect(places(after)).toMatchObject(banners);
  });

  test('one with another open battle is closed, even if its banners are listed next door', () => {
    const others = [{ name: 'B2', territory: 'Hill', attacker: 'Red 2', defender: 'Blue 2' }];
    const after = resolved(war({ land, others, banners: { 'Red 2': 'Pass', 'Blue 2': 'Keep' } }));
    expect(banner(after, 'Blue 1')).toMatchObject(SCATTERED);
  });

  test.each(['Resolved', 'Cancelled'])('a %s battle closes nothing', (status) => {
    const others = [{ name: 'B2', territory: 'Hill', attacker: 'Red 1', defender: 'Blue 1', status }];
    expect(places(resolved(war({ land, others })))['Blue 1']).toBe('Hill');
  });

  test('a banner that fights next door leaves its listed territory empty', () => {
    const others = [{ name: 'B2', territory: 'Pass', attacker: 'Red 2', defender: 'Blue 2' }];
    const after = resolved(war({ land, others, banners: { 'Red 2': 'Pass', 'Blue 2': 'Hill' } }));
    expect(places(after)).toMatchObject({ 'Blue 1': 'Hill', 'Blue 2': 'Hill' });
  });

  test('a chain never goes back into the battlefield', () => {
    const ring = { Ford: ['Blue', 'Hill; Keep'], Hill: ['Blue', 'Keep'], Keep: ['Blue'] };
    const after = resolved(war({ land: ring, banners: { 'Blue 2': 'Hill', 'Blue 3': 'Keep' } }));
    expect(places(after)).toEqual({ 'Red 1': 'Ford', 'Blue 1': '', 'Blue 2': 'Hill', 'Blue 3': 'Keep' });
  });
});

describe('displacing one’s own banners', () => {
  const land = { Ford: ['Blue', 'Hill'], Hill: ['Blue', 'Keep'], Keep: ['Blue', 'Pass'], Pass: ['Blue'] };
  const banners = { 'Blue 2': 'Hill', 'Blue 3': 'Keep' };

  test('each displaces the next until one reaches empty land', () => {
    expect(places(resolved(war({ land, banners })))).toMatchObject({
      'Blue 1': 'Hill',
      'Blue 2': 'Keep',
      'Blue 3': 'Pass',
    });
  });

  test('only the shortest chain counts', () => {
    const forked = { ...land, Mill: ['Blue', 'Ford; Weir'], Weir: ['Blue'] };
    const after = resolved(war({ land: forked, banners: { ...banners, 'Blue 4': 'Mill' } }));
    expect(places(after)).toMatchObject({ ...banners, 'Blue 1': 'Mill', 'Blue 4': 'Weir' });
  });

  test('a long chain of one’s own comes before a short one through an ally', () => {
    const forked = { ...land, Inn: ['Green', 'Ford; Lea'], Lea: ['Green'] };
    const after = resolved(war({ land: forked, banners: { ...banners, 'Green 1': 'Inn' } }));
    expect(places(after)).toMatchObject({ 'Blue 1': 'Hill', 'Green 1': 'Inn' });
  });

  test('every banner that moves stops being Fortified, and no other does', () => {
    const dugIn = (territory) => ({ territory, fortified: true });
    const after = resolved(
      war({ land, banners: { 'Blue 1': dugIn('Ford'), 'Blue 2': dugIn('Hill'), 'Blue 3': dugIn('Pass') } }),
    );
    expect(['Blue 1', 'Blue 2', 'Blue 3'].map((name) => banner(after, name).Fortified === true)).toEqual([
      false,
      false,
      true,
    ]);
  });

  test('only the beaten banner is Regrouping', () => {
    const after = resolved(war({ land, banners, battle: { soundDefeat: true } }));
    expect(['Blue 1', 'Blue 2'].map((name) => banner(after, name).Status)).toEqual(['Regrouping', '']);
  });
});

describe('displacing an ally', () => {
  const land = { Ford: ['Blue', 'Inn'], Inn: ['Green', 'Lea'], Lea: ['Green'] };
  const banners = { 'Green 1': 'Inn' };

  test('the ally is asked, and moves on a yes', () => {
    const before = war({ land, banners });
    expect(asked(before)).toMatchObject({
      to: 'Green',
      options: ['Yes', 'No'],
      text: expect.stringContaining('Green 1'),
    });
    expect(places(resolved(before, 'Yes'))).toMatchObject({ 'Blue 1': 'Inn', 'Green 1': 'Lea' });
  });

  test('on a no, the beaten banner is Scattered and no other moves', () => {
    const after = resolved(war({ land, banners }), 'No');
    expect(places(after)).toEqual({ 'Red 1': 'Ford', 'Blue 1': '', 'Green 1': 'Inn' });
  });

  test('an ally with nowhere to go is not asked', () => {
    expect(banner(resolved(war({ land: { ...land, Lea: ['Red'] }, banners })), 'Blue 1')).toMatchObject(SCATTERED);
  });

  test('the ally picks its own step, among land friendly to itself', () => {
    const before = war({ land: { ...land, Mine: ['Gold', 'Inn'], Wild: ['', 'Inn'] }, banners });
    expect(asked(before, 'Yes')).toMatchObject({ to: 'Green', options: ['Lea', 'Mine'] });
    expect(places(resolved(before, 'Yes', 'Mine'))['Green 1']).toBe('Mine');
  });

  test('the ally may not push on a friend of its own who is the beaten player’s enemy', () => {
    const further = { ...land, Lea: ['Green', 'Mine'], Mine: ['Gold'] };
    const after = resolved(war({ land: further, banners: { ...banners, 'Gold 1': 'Lea' } }));
    expect(banner(after, 'Blue 1')).toMatchObject(SCATTERED);
  });

  test('after a refusal the search starts again, and may find a longer chain', () => {
    const before = war({
      land: { ...land, Mill: ['Green', 'Ford; Weir'], Weir: ['Blue', 'Yard'], Yard: ['Blue'] },
      banners: { ...banners, 'Green 2': 'Mill', 'Blue 2': 'Weir' },
    });
    expect(places(resolved(before, 'No', 'Yes'))).toMatchObject({
      'Blue 1': 'Mill',
      'Green 1': 'Inn',
      'Green 2': 'Weir',
      'Blue 2': 'Yard',
    });
  });

  test('a banner that has agreed is not asked about again when the search restarts', () => {
    const before = war({
      land: { ...land, Lea: ['Green', 'Yard'], Mill: ['Green', 'Inn; Yard'], Yard: ['Green'] },
      banners: { ...banners, 'Green 2': 'Lea', 'Green 3': 'Mill' },
    });
    const after = resolved(before, 'Yes', 'Lea', 'No', 'Yes');
    expect(places(after)).toMatchObject({ 'Blue 1': 'Inn', 'Green 1': 'Mill', 'Green 2': 'Lea', 'Green 3': 'Yard' });
  });
});
