import { expect } from 'vitest';
import { withStartRecorded } from '../../src/history/record/records.js';
import { RULESETS } from '../../src/rules/rulesets.js';
import { a1 } from '../../src/tables/cell.js';
import { campaign, done, edit, records, tables } from './campaign.js';

export const [BORDER_PRINCES, NUMBERS_GAME, SPECIAL_CIRCUMSTANCES, CLUB_RULES] = [
  'Border Princes',
  "The Numbers' Game",
  'Special Circumstances',
  'Club Rules',
];
export const [FIELD, REFUGE] = ["Abbot's Mill", 'Côte Noire'];
export const RESOLVE = { action: 'resolve', battle: 'B1' };
export const UNDO = { action: 'undo' };
export const CHECK = { action: 'check' };

/** For each ruleset, a score with which Red wins. Its first column is one that the battle cannot do without. */
export const SCORES = {
  [BORDER_PRINCES]: { 'Attacker VP': 1250, 'Defender VP': 900, 'Sound Defeat': true },
  [NUMBERS_GAME]: { APS: 1250, APD: 700 },
  [SPECIAL_CIRCUMSTANCES]: { 'Attacker Losses': 1250, 'Defender Losses': 2, Winner: 'Attacker' },
  [CLUB_RULES]: { 'Attacker Score': 1250, 'Defender Score': 900 },
};
export const scoreColumn = (ruleset) => Object.keys(SCORES[ruleset])[0];
/** The column of Territories that says who holds the field after the battle. */
export const holderColumn = (ruleset) => (ruleset === SPECIAL_CIRCUMSTANCES ? 'Captured By' : 'Owner');

/** Keep, Camp, the field, the refuge and Elm lie in a line. Red has orders to attack Blue's field from Camp. */
export function marching(ruleset, field = FIELD, refuge = REFUGE) {
  const line = ['Keep', 'Camp', field, refuge, 'Elm'];
  const land = (own = {}) =>
    line.map((name, i) => ({
      name,
      owner: ['Red', 'Red', 'Blue', 'Blue', 'Green'][i],
      adjacent: [line[i - 1], line[i + 1]].filter(Boolean).join('; '),
      ...own,
    }));
  const banners = (own = {}) => [
    { name: 'Red 1', player: 'Red', territory: 'Camp', ...own },
    { name: 'Blue 1', player: 'Blue', territory: field, ...own },
  ];
  const own = {
    [BORDER_PRINCES]: {
      territories: land(),
      banners: banners(),
      orders: [{ banner: 'Red 1', order: 'Move', target: field }],
    },
    [NUMBERS_GAME]: {
      territories: land({ points: 1500, minAll: 1000, cmd: 7 }),
      orders: [{ from: 'Camp', to: field, points: 1500 }],
    },
    [SPECIAL_CIRCUMSTANCES]: {
      territories: land(),
      banners: banners({ brigades: 2000 }),
      orders: [{ banner: 'Red 1', route: field }],
    },
    // The score earns the middle grade, so a ruling that misread Grades would pay another sum.
    [CLUB_RULES]: {
      territories: land({ income: 1 }),
      grades: [
        { name: 'Narrow win', lead: 1, territories: 0, winnerGets: 1 },
        { name: 'Clear win', lead: 300, territories: 1, winnerGets: 3, loserGets: 1 },
        { name: 'Rout', lead: 1000, territories: 2, winnerGets: 5 },
      ],
      orders: [{ player: 'Red', order: 'Challenge', target: field }],
    },
  };
  const players = [
    { name: 'Red', hq: 'Keep' },
    { name: 'Blue', allies: 'Green', hq: refuge },
    { name: 'Green', allies: 'Blue' },
  ];
  return campaign(ruleset, { players, ...own[ruleset] });
}

/** The attack has become B1, with its score typed in. There is no Log yet. */
export function skirmish(ruleset, field = FIELD, refuge = REFUGE) {
  const { workbook } = done(marching(ruleset, field, refuge), { action: 'run-orders' });
  const { Log: _log, 'Turn Records': _records, ...opened } = workbook;
  return edit(withStartRecorded(opened, RULESETS), { 'Battles/B1': SCORES[ruleset] });
}

/** Club Rules' skirmish as a doubles game, in which Red and Gold beat Blue and Green. */
export function doubles(field = FIELD, partner = 'Gold') {
  return edit(skirmish(CLUB_RULES, field), {
    [`Players/${partner}`]: {},
    'Battles/B1': { Attacker: `Red; ${partner}`, Defender: 'Blue; Green' },
  });
}

/** Where a named row's cell is, in a sheet whose header is its first row. */
export function spot(workbook, sheet, name, header) {
  const row = workbook[sheet].findIndex(([first]) => first === name) + 1;
  const column = workbook[sheet][0].indexOf(header) + 1;
  expect(row && column, `${sheet} has ${header} of ${name}`).toBeTruthy();
  const area = { row, column, rows: 1, columns: 1 };
  return { row, column, area, cell: a1(row, column), address: `${sheet}!${a1(row, column)}` };
}

/** Sets one cell of a sheet's values, formulas or styles. */
export function put(grid, { row, column }, value) {
  grid[row - 1] ??= [];
  grid[row - 1][column - 1] = value;
}

export function withHeader(workbook, sheet, from, to) {
  const [header, ...rows] = workbook[sheet];
  expect(header).toContain(from);
  return { ...workbook, [sheet]: [header.map((cell) => (cell === from ? to : cell)), ...rows] };
}

export function withTab(workbook, from, to) {
  return Object.fromEntries(Object.entries(workbook).map(([tab, rows]) => [tab === from ? to : tab, rows]));
}

/** What an action told and logged, which does not depend on how the sheets are kept. */
export function ruling(workbook, request = RESOLVE) {
  const reply = done(workbook, request);
  const logged = records(reply.workbook, 'Log')
    .filter(({ Action }) => Action !== 'Edit by Hand')
    .map(({ Sheet, Row, Column, After }) => [Sheet, Row, Column, After]);
  return { summary: reply.summary, logged };
}

/** Each entry of the Log, as "Resolve Battle: Done". An entry whose rows disagree comes more than once. */
export function entries(workbook) {
  const rows = records(workbook, 'Log').filter(({ Entry }) => Entry !== '');
  const each = rows.sort((a, b) => a.Entry - b.Entry).map(({ Entry, Action, State }) => `${Entry}/${Action}: ${State}`);
  return [...new Set(each)].map((entry) => entry.replace(/^\d+\//, ''));
}

export const expectSameTables = (found, wanted) => expect(tables(found)).toEqual(tables(wanted));
