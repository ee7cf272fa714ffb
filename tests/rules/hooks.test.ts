import { describe, expect, test } from 'vitest';
import { openCampaign } from '../../src/campaign/open-campaign.js';
import { RULESETS } from '../../src/rules/rulesets.js';
import { edit } from '../support/campaign.js';
import { memoryStore } from '../support/memory-store.js';
import { war } from './border-princes/fixtures.js';
import { attack } from './numbers-game/fixtures.js';
import { resolved } from './resolving.js';
import { clash } from './special-circumstances/fixtures.js';

function ofB1(hook, workbook) {
  const campaign = openCampaign(memoryStore(workbook).read().book, RULESETS);
  return campaign.ruleset[hook](campaign, campaign.battles.find('B1'));
}

const fortified = (territory) => ({ territory, fortified: true });
const ARMIES = { 'Red 1': { brigades: 8 }, 'Blue 1': { brigades: 1 } };

describe('what each side fields', () => {
  test.each([
    ['the points in the row', war({ battle: { attackerPoints: 2650, defenderPoints: 0 } }), '2650 points', '0 points'],
    [
      'banners in a typed row, Fortified only on the spot',
      war({ banners: { 'Red 1': fortified('Camp'), 'Blue 1': fortified('Ford') } }),
      '2250 points',
      '2450 points',
    ],
    [
      "a territory's Bonus in a typed row",
      edit(war(), { 'Territories/Camp': { Bonus: 50 } }),
      '2300 points',
      '2250 points',
    ],
    ['an even attack', attack({}), '30 points', '30 points'],
    ['a Fighting Retreat', attack({ pointsMoved: 40, response: 'Fighting Retreat' }), '40 points', 'up to 30 points'],
    ["the Coward's Way", attack({ pointsMoved: 40, response: "Coward's Way" }), '40 points', 'nothing'],
    ["a march on what is now an ally's", attack({ marched: true }, { Mill: { owner: 'Gold' } }), 'nothing', 'nothing'],
    ['armies', clash(ARMIES, ''), '8 brigades', '1 brigade'],
  ])('%s', (_, workbook, attacker, defender) => {
    expect(ofB1('fields', workbook)).toEqual({ attacker, defender });
  });

  test('is refused for a battle that cannot be fought', () => {
    expect(() => ofB1('fields', war({ battle: { defender: 'Red 1' } }))).toThrow('both sides');
  });
});

describe('the victor of a finished battle', () => {
  test.each([
    [{}, 'attacker'],
    [{ 'Defender VP': 1200 }, 'defender'],
    [{ 'Defender VP': 590 }, 'draw'],
    [{ Ruling: 'Defender victory' }, 'defender'],
  ])('of banners that are gone, retyped with %o, is the %s', (cells, victor) => {
    const later = edit(resolved(war()), { 'Battles/B1': cells });
    expect(ofB1('victor', { ...later, Banners: later.Banners.slice(0, 1) })).toBe(victor);
  });

  const fought = resolved(clash(ARMIES, 'Red 1'));
  const retyped = (Winner, workbook = fought) => edit(workbook, { 'Battles/B1': { Winner } });
  const NAMES = [
    ['Blue 1', 'defender'],
    ['blue', 'defender'],
    ['Red', 'attacker'],
    ['Defender', 'defender'],
    ['Draw', 'draw'],
  ];

  test.each(NAMES)('of armies that have moved and changed hands, retyped as %s, is the %s', (winner, victor) => {
    const later = edit(fought, {
      'Banners/Red 1': { Player: 'Blue' },
      'Banners/Blue 1': { Player: 'Red', Territory: '3/5', Brigades: 0 },
    });
    expect(ofB1('victor', retyped(winner, later))).toBe(victor);
  });

  test.each(NAMES)('of armies that are deleted, retyped as %s, is the %s', (winner, victor) => {
    expect(ofB1('victor', { ...retyped(winner), Banners: fought.Banners.slice(0, 1) })).toBe(victor);
  });

  test('may be an army, where the row names its player', () => {
    expect(ofB1('victor', edit(fought, { 'Battles/B1': { Defender: 'Blue', Winner: 'Blue 1' } }))).toBe('defender');
  });

  test.each([
    ['Green', 'not recorded as fighting'],
    ['', 'Winner is blank'],
    ['Nobody', 'not in'],
  ])('is refused for "%s"', (winner, why) => {
    expect(() => ofB1('victor', retyped(winner))).toThrow(why);
  });
});
