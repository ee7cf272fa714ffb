import { expect, test } from 'vitest';
import {
  after,
  afterOrders,
  asked,
  banner,
  battles,
  column,
  END_TURN,
  places,
  RESOLVE,
} from '../rules/turn-fixtures.js';
import { campaign, edit, records, row } from '../support/campaign.js';

const START = campaign('Border Princes', {
  players: `
    name        | hq         | forcedMarch
    Bretonnians | Abbey
    Empire      | Tollhouse
    Orcs        | Stockade   | yes
    Chaos       | Black Keep`,
  territories: `
    name       | owner       | razed | adjacent
    Abbey      | Bretonnians |       | Vineyard; Tollhouse
    Vineyard   | Bretonnians |       | Ford
    Tollhouse  | Empire      |       | Mill
    Mill       | Empire      |       | Cinders
    Cinders    | Empire      | yes   | Stockade
    Stockade   | Orcs        |       | Wallow; Crag
    Wallow     | Orcs        |       | Fen
    Crag       | Orcs        |       | Quarry
    Ford       | Chaos       |       | Altar
    Fen        | Chaos       |       | Barrows
    Barrows    | Chaos       |       | Black Keep
    Quarry     | Chaos       |       | Black Keep
    Altar      | Chaos       |       | Black Keep
    Black Keep | Chaos`,
  banners: `
    name          | player      | territory
    Bretonnians 1 | Bretonnians | Vineyard
    Empire 1      | Empire      | Cinders
    Orcs 1        | Orcs        | Wallow
    Orcs 2        | Orcs        | Crag
    Chaos 1       | Chaos       | Altar
    Chaos 2       | Chaos       | Black Keep
    Chaos 3       | Chaos       | Black Keep`,
});

// Chaos answers the capture with a late order, so Ford has changed hands by the time that it is attacked.
const captured = () =>
  afterOrders(
    START,
    ['Bretonnians 1', 'Move', 'Ford'],
    ['Empire 1', 'Recover'],
    ['Orcs 1', 'Raze', 'Fen; Barrows'],
    ['Orcs 2', 'Move', 'Quarry'],
  );
const attacked = () => afterOrders(captured(), ['Chaos 1', 'Move', 'Ford']);
const fought = () => after(edit(attacked(), { 'Battles/B1': { 'Attacker VP': 400, 'Defender VP': 1500 } }), RESOLVE);

function bannerCounts(workbook) {
  const standing = records(workbook, 'Banners').filter(({ Status }) => Status !== 'Disbanded');
  return records(workbook, 'Players').map(({ Player }) => standing.filter((held) => held.Player === Player).length);
}

test('the realms start with the 1, 1, 2 and 3 banners that their land supports', () => {
  expect(bannerCounts(after(START, END_TURN))).toEqual([1, 1, 2, 3]);
});

test('the orders capture two Chaos territories, raze two more and recover the Empire’s', () => {
  const workbook = captured();
  expect(column(workbook, 'Territories', 'Owner')).toEqual({
    ...column(START, 'Territories', 'Owner'),
    Ford: 'Bretonnians',
    Quarry: 'Orcs',
  });
  const razed = records(workbook, 'Territories').filter(({ Razed }) => Razed);
  expect(razed.map(({ Territory }) => Territory)).toEqual(['Fen', 'Barrows']);
});

test('the Chaos banner attacks the Bretonnians and is scattered', () => {
  expect(battles(attacked())).toMatchObject([{ Territory: 'Ford', Attacker: 'Chaos 1', Defender: 'Bretonnians 1' }]);
  expect(banner(fought(), 'Chaos 1')).toMatchObject({ Status: 'Scattered', Territory: '' });
});

test('the turn ends with 2, 2, 2 and 1 banners, and Chaos disbands the scattered one and one of its choice', () => {
  expect(asked(fought(), END_TURN)).toEqual({ to: 'Chaos', options: ['Chaos 2', 'Chaos 3'] });
  const workbook = after(fought(), END_TURN, 'Chaos 3');
  expect(bannerCounts(workbook)).toEqual([2, 2, 2, 1]);
  expect(column(workbook, 'Banners', 'Status')).toMatchObject({ 'Chaos 1': 'Disbanded', 'Chaos 3': 'Disbanded' });
  expect(places(workbook)).toMatchObject({ 'Bretonnians 2': 'Abbey', 'Empire 2': 'Tollhouse' });
  expect(row(workbook, 'Campaign', 'Turn').Value).toBe(2);
});
