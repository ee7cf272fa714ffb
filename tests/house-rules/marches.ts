import { campaign, done, edit, run } from '../support/campaign.js';

const RULE = ['When', 'Who', 'Where', 'Gets', 'Amount', 'For Each', 'Only If', 'Max'];

/** A sheet from lines of cells between bars. A whole number is a number, as Sheets would have it. */
export function sheet(header, ...lines) {
  const cellsOf = (line) => line.split('|').map((cell) => (/^ *-?\d+ *$/.test(cell) ? Number(cell) : cell.trim()));
  return [header, ...lines.map(cellsOf).map((cells) => header.map((_, i) => cells[i] ?? ''))];
}

export const rules = (...lines) => ({ Rules: sheet(RULE, ...lines) });
export const actions = (...lines) => ({ Actions: sheet(['Action', 'Target', 'Where', 'Limit', 'Given'], ...lines) });
export const counters = (...lines) => ({ Counters: sheet(['Counter', 'Held by', 'Start'], ...lines) });

/**
 * Red holds Keep and Mill, Blue holds Quarry, Vale and Spire, and Green holds Wold. It is turn 2.
 *
 *     Keep - Mill - Quarry - Vale - Spire
 *             |
 *           Heath - Barrow - Wold
 */
export function marches(sheets = {}, edits = {}) {
  const start = campaign('Club Rules', {
    settings: { turn: 2 },
    players: 'name|home\nRed|Keep\nBlue|Spire\nGreen|Wold',
    territories: `name|owner|adjacent|tags
      Keep|Red|Mill
      Mill|Red|Quarry; Heath|Village
      Quarry|Blue|Vale|Mine; Mine
      Vale|Blue|Spire|Village
      Spire|Blue||Village
      Heath||Barrow
      Barrow||Wold|Ruin
      Wold|Green`,
  });
  return edit({ ...start, ...counters('Fame', 'Grain|Player|5', 'Ore|Team', 'Rerolls|Game|1'), ...sheets }, edits);
}

/** Red has beaten Blue at Quarry. */
export function fought(sheets, cells = {}, edits = {}) {
  const game = { Territory: 'Quarry', Attacker: 'Red', Defender: 'Blue', 'Attacker Score': 9, 'Defender Score': 4 };
  return marches(sheets, { 'Battles/B1': { ...game, ...cells }, ...edits });
}

/** West and East hold the land, and Green's team, North, has no row on Teams. */
export function asFactions(workbook) {
  const teams = { Red: 'West', Blue: 'East', Green: 'North' };
  const Territories = workbook.Territories.map((cells) => cells.with(1, teams[cells[1]] ?? cells[1]));
  return edit(
    { ...workbook, Territories, Teams: sheet(['Team', 'Home'], 'West|Keep', 'East|Spire') },
    {
      ...Object.fromEntries(
        Object.entries({ ...teams, Rose: 'West', Navy: 'East' }).map(([name, Team]) => [
          `Players/${name}`,
          { Team, Home: '' },
        ]),
      ),
      'Campaign/Land is held by': { Value: 'Teams' },
    },
  );
}

/** The cells that a request changes on the sheets that hold the map and the counters, as "Red Fame": 3. */
export function changed(workbook, request, ...answers) {
  const { Log } = done(workbook, { ...request, answers }).workbook;
  const [entry, action, tab, row, column, after] = ['Entry', 'Action', 'Sheet', 'Row', 'Column', 'After'].map(
    (header) => Log[0].indexOf(header),
  );
  const own = Log.filter((cells) => cells[entry] === Log.at(-1)[entry] && cells[action] !== 'Edit by Hand');
  return Object.fromEntries(
    own
      .filter((cells) => ['Players', 'Teams', 'Territories'].includes(cells[tab]))
      .map((cells) => [`${cells[row]} ${cells[column]}`, cells[after]]),
  );
}

export const told = (workbook, request, ...answers) => done(workbook, { ...request, answers }).summary.join(' ');
export const question = (workbook, request, ...answers) => run(workbook, { ...request, answers }).question;
