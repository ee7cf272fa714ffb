import { expect, test } from 'vitest';
import { mapSvg } from '../../src/map/map-svg.js';
import { isBlank } from '../../src/tables/cell.js';
import { chartOf } from '../../src/views/chart.js';
import { mapSheet } from '../../src/views/map-sheet.js';
import { campaign, edit, RULESET_NAMES, sample } from '../support/campaign.js';
import { opened } from '../views/season.js';
import { texts } from './charts.js';

const chart = (workbook) => chartOf(opened(workbook), []);

const GANGS = campaign('Club Rules', {
  players: 'name|home\nRats|Sump\nCrows|Belfry\nMoths',
  territories: `
    name|owner|value|terrain|special
    Alley
    Belfry|Crows
    Crater|Rats||Impassable
    Docks|Rats|3||A free boat
    Sump|Rats`,
  battles: 'name|attacker|defender|territory|status\nB1|Crows|Rats|Docks\nB2|Moths|Crows||Postponed',
});

test('a campaign is a board only while it has no position and no border', () => {
  expect(chart(GANGS).board).toBe(true);
  expect(chart(edit(GANGS, { 'Territories/Alley': { Adjacent: 'Docks' } })).board).toBeUndefined();
  expect(chart(edit(GANGS, { 'Territories/Alley': { X: 1, Y: 1 } })).board).toBeUndefined();
});

test('the picture has cards by owner, with the Home first and no one’s land last', () => {
  expect(texts(chart(GANGS)).slice(2)).toEqual([
    ...['C', 'Crows', '1 territory · Value 1', 'Belfry', 'Home · Value 1'],
    ...['R', 'Rats', '2 territories · Value 4', 'Sump', 'Home · Value 1', 'Docks', 'Value 3', 'A free boat'],
    'B1: Crows v Rats',
    ...['M', 'Moths', '0 territories · Value 0'],
    ...['Unclaimed', '1 territory · Value 1', 'Alley', 'Value 1'],
    ...['Impassable', '1 territory', 'Crater', 'Impassable'],
    'B2: Moths v Crows (postponed), for no territory',
  ]);
  expect(mapSvg(chart(GANGS)).svg).not.toMatch(/class="region"|mw-waves/);
});

test('the Map sheet has a row of cards for each owner', () => {
  const { values } = mapSheet(chart(GANGS));
  const rows = values.map((cells) => cells.filter((cell) => !isBlank(cell)).join(' | '));
  const top = rows.indexOf('★ Belfry');
  expect(rows[top - 1]).toBe('⚔ For no territory: B2: Moths v Crows (postponed)');
  expect(rows.slice(top + 4, top + 9)).toEqual([
    '★ Sump | ⚔ Docks',
    'Rats | Rats',
    'Value 1 | Value 3 · ⚔ B1',
    '◆ A free boat',
    'Alley',
  ]);
  expect(rows.join()).not.toContain('neighbours');
});

test.each(RULESET_NAMES)('the %s sample keeps its forces and battles without its map', (ruleset) => {
  const board = { ...chart(sample(ruleset)), board: true };
  const told = texts(board).join(' ');
  for (const { name } of [...board.places, ...board.fixtures, ...board.places.flatMap(({ banners }) => banners)]) {
    expect(told).toContain(name);
  }
  expect(mapSvg(board).svg).not.toMatch(/NaN|undefined/);
});
