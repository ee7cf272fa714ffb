import { describe, expect, test } from 'vitest';
import { afterOrders, allied, empires, ordered, places, princes, RUN_ORDERS } from '../rules/turn-fixtures.js';
import { campaign, done, edit, refused, row } from '../support/campaign.js';
import { BORDER_PRINCES, CHECK, RESOLVE } from '../support/skirmish.js';

/** Blue 1 loses at `field`. Its one way out is Refuge, and only Refuge's own list says so. */
function cornered(field, adjacent, others = ['Elm']) {
  return campaign(BORDER_PRINCES, {
    players: 'name\nRed\nBlue',
    territories: [
      { name: 'Refuge', owner: 'Blue', adjacent },
      { name: field, owner: 'Blue' },
      ...others.map((name) => ({ name })),
    ],
    banners: ['Red', 'Blue'].map((player) => ({ name: `${player} 1`, player, territory: field })),
    battles: [{ name: 'B1', territory: field, attacker: 'Red 1', defender: 'Blue 1', ruling: 'Attacker victory' }],
  });
}
const listing = (field, Adjacent, others) => edit(cornered(field, '', others), { 'Territories/Refuge': { Adjacent } });

describe('a border is read', () => {
  test.each([
    ...[' / ', '|', '-', ' - ', '、', '，', '；', '، ', ' -> ', ' & '].map((gap) => ['Cross', `Cross${gap}Elm`]),
    ['Cross', '- Cross\n- Elm;,'],
    ['Araba/Álava', 'Elm/Araba/Álava'],
    ['LOC Hue -- Da Nang', 'LOC Hue -- Da Nang - Elm'],
    ['Dale, Upper', 'Dale, Upper | Elm'],
    ['12/7', '12/7/12/8', ['12/8']],
    ['102', '١٠٢، ١٥٠', ['150']],
    ['North-East', 'North-East', ['North', 'East']],
  ])('to %s, from %j', (field, typed, others) => {
    const { workbook } = done(listing(field, typed, others), RESOLVE);
    expect(row(workbook, 'Banners', 'Blue 1').Territory).toBe('Refuge');
  });
});

describe('a border stops the battle at its cell', () => {
  test.each([
    ['Łódź', 'Lodz', 'Did you mean Łódź?'],
    ['Łódź', 'Elm / Lodz', '"Lodz", which is not in Territories. Did you mean Łódź?'],
    ['Łódź', 'Lodzz', 'Did you mean Łódź?'],
    ['Cross', 'Elm / Crosss', 'Cross'],
    ['Cross', 'Elm and Cross', 'with semicolons'],
    ['Cross', 'Cross (by the old ford)', 'Did you mean Cross?'],
    ['東京', '大阪と東京と京都', 'Did you mean 東京?'],
    ['North East', 'North-East', 'Did you mean North East?', ['North', 'East']],
    ['A', 'A-B-C', 'two ways', ['A-B', 'B-C', 'C']],
    ['102', 102150, 'Plain text, and type it with semicolons: 102; 150.', ['150']],
    ['150', 102.15, 'semicolons: 102; 150.', ['102']],
    ['150', '102.15', 'semicolons: 102; 150.', ['102']],
    ['5', 5102150, 'semicolons: 5; 102; 150.', ['102', '150']],
    ['102', 102999, 'Plain text'],
    ['0102', 1010102, 'semicolons: 0101; 0102.', ['0101']],
    ['007', 7, 'Did you mean 007?'],
    ['4', new Date('2020-03-04T05:00Z'), 'date', ['3']],
    ['12/7', new Date('2020-12-06T23:00Z'), 'date'],
  ])('to %s, from %j', (field, typed, fix, others) => {
    const problems = refused(listing(field, typed, others), RESOLVE);
    expect(problems).toEqual([expect.stringMatching(/^Territories!C2: Adjacent of Refuge/)]);
    expect(problems[0]).toContain(fix);
  });

  test('even among more mistakes than get a guess', () => {
    const start = listing('Łódź', '');
    const far = Array.from({ length: 70 }, (_, i) => [`Far ${i}`, '', `Nowhere ${i}`]);
    const Territories = [...start.Territories, ...far, ['Haven', 'Blue', 'Atlantis; Lodz']];
    expect(refused({ ...start, Territories }, RESOLVE)[0]).toContain('Adjacent of Haven');
  });
});

test('a name that resembles none is passed over, and the ruling says so', () => {
  expect(done(listing('Cross', 'Atlantis / Elm'), RESOLVE).summary.join('\n')).toContain('Atlantis');
});

test('Allies, Route and Target are split in the same way', () => {
  expect(done(princes({}, allied('Red', 'Green、Gold')), CHECK).warnings).toHaveLength(2);
  const marched = (Route) => edit(empires({ 'Red 1': 'NW' }), { 'Orders/': { Banner: 'Red 1', Route } });
  expect(places(done(marched('West - SW'), RUN_ORDERS).workbook)).toEqual({ 'Red 1': 'SW' });
  const forced = princes({ 'Red 1': 'NW' }, { 'Players/Red': { 'Forced March': true } });
  expect(places(afterOrders(forced, ['Red 1', 'Move', 'West / SW']))).toEqual({ 'Red 1': 'SW' });
  expect(refused(ordered(forced, ['Red 1', 'Move', 'West / Wést']), RUN_ORDERS)[0]).toContain('Did you mean West?');
});
