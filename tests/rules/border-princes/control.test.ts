import { describe, expect, test } from 'vitest';
import { done, edit, records, row } from '../../support/campaign.js';
import { asked, resolved } from '../resolving.js';
import { BLUE_WINS, banner, DRAW, OPEN_GROUND, owners, places, war } from './fixtures.js';

const fordOf = (owner, cells = {}) => ({ ...OPEN_GROUND, Ford: [owner, 'Camp; Hill', cells] });
const opened = (workbook) => records(workbook, 'Battles').filter(({ Status }) => Status !== 'Resolved');

describe('the winner', () => {
  test.each([
    ['Red', 'Blue'],
    ['Gold', 'Blue'],
    ['', 'Blue'],
    ['Blue', 'Blue'],
    ['Green', 'Green'],
  ])('is Blue, so land of "%s" ends with %s', (owner, expected) => {
    expect(owners(resolved(war({ land: fordOf(owner), battle: BLUE_WINS }))).Ford).toBe(expected);
  });

  test('moves in from next door, and is no longer Fortified', () => {
    const after = resolved(war({ banners: { 'Red 1': { territory: 'Camp', fortified: true } } }));
    expect(banner(after, 'Red 1')).toMatchObject({ Territory: 'Ford', Fortified: false });
    expect(owners(after)).toEqual({ Ford: 'Red', Camp: 'Red', Hill: 'Blue' });
  });

  test('stays Fortified where it stood', () => {
    const after = resolved(war({ battle: BLUE_WINS, banners: { 'Blue 1': { territory: 'Ford', fortified: true } } }));
    expect(banner(after, 'Blue 1').Fortified).toBe(true);
  });

  test('takes razed land as it is', () => {
    expect(row(resolved(war({ land: fordOf('Blue', { razed: true }) })), 'Territories', 'Ford')).toMatchObject({
      Owner: 'Red',
      Razed: true,
    });
  });

  test('takes control beside a friend, and no battle opens', () => {
    const after = resolved(war({ banners: { 'Red 2': 'Ford' } }));
    expect(owners(after).Ford).toBe('Red');
    expect(opened(after)).toEqual([]);
  });
});

describe('with an enemy still there', () => {
  const banners = { 'Blue 2': 'Ford' };

  test('control waits, and the winner attacks again', () => {
    const after = resolved(war({ banners }));
    expect(owners(after).Ford).toBe('Blue');
    expect(opened(after)).toMatchObject([{ Territory: 'Ford', Attacker: 'Red 1', Defender: 'Blue 2', Turn: 3 }]);
  });

  test('winning that battle too takes control', () => {
    const first = resolved(war({ banners }));
    const scored = edit(first, { [`Battles/${opened(first)[0].Battle}`]: { 'Attacker VP': 900, 'Defender VP': 0 } });
    expect(owners(done(scored, { action: 'resolve' }).workbook).Ford).toBe('Red');
  });

  test.each([
    ['won', BLUE_WINS],
    ['drew', DRAW],
  ])('a defender that %s defends again', (_, battle) => {
    expect(opened(resolved(war({ battle, banners: { 'Red 2': 'Ford' } })))).toMatchObject([
      { Attacker: 'Red 2', Defender: 'Blue 1' },
    ]);
  });

  test('the banner that just fought picks among several opponents', () => {
    const before = war({ banners: { ...banners, 'Gold 1': 'Ford' } });
    expect(asked(before)).toMatchObject({ to: 'Red', options: ['Blue 2', 'Gold 1'] });
    expect(opened(resolved(before, 'Gold 1'))).toMatchObject([{ Attacker: 'Red 1', Defender: 'Gold 1' }]);
  });

  test('the new battle has no support, but counts size, half strength and fortification', () => {
    const after = resolved(
      war({
        settings: { bannerPoints: 1500, fortifiedBonus: 75 },
        banners: {
          'Blue 2': { territory: 'Ford', points: 1001, status: 'Half strength', fortified: true },
          'Red 2': 'Camp',
        },
      }),
    );
    expect(opened(after)).toMatchObject([{ 'Attacker Points': 1500, 'Defender Points': 575 }]);
  });

  test('by default a banner fields 2250, and 200 more if Fortified', () => {
    const after = resolved(war({ banners: { 'Blue 2': { territory: 'Ford', fortified: true } } }));
    expect(opened(after)).toMatchObject([{ 'Attacker Points': 2250, 'Defender Points': 2450 }]);
  });

  test('no battle opens where one is open already', () => {
    const others = [{ name: 'B2', territory: 'Ford', attacker: 'Red 2', defender: 'Blue 2' }];
    const after = resolved(war({ others, banners: { 'Red 2': 'Ford', 'Blue 2': 'Hill' } }));
    expect(owners(after).Ford).toBe('Blue');
    expect(opened(after)).toMatchObject([{ Battle: 'B2' }]);
  });

  test('when both fighters have left, the enemies who remain fight, and the one at home defends', () => {
    const after = resolved(
      war({ battle: DRAW, settings: { onADraw: 'Both fall back' }, banners: { ...banners, 'Red 2': 'Ford' } }),
    );
    expect(places(after)).toMatchObject({ 'Red 1': 'Camp', 'Blue 1': 'Hill' });
    expect(opened(after)).toMatchObject([{ Attacker: 'Red 2', Defender: 'Blue 2' }]);
  });

  test('a player picks which of their banners that remain fights', () => {
    const crowd = { ...banners, 'Red 2': 'Ford', 'Red 3': 'Ford' };
    const question = asked(war({ battle: DRAW, settings: { onADraw: 'Both fall back' }, banners: crowd }));
    expect(question.to).toBe('Red');
    expect(question.options).toHaveLength(2);
  });
});
