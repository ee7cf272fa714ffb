// Saves a played campaign of each ruleset in the current format, for later releases to open. It never replaces one.
// A word on the command line is added to the files' names, for when a format has grown.
import { existsSync, writeFileSync } from 'node:fs';
import { run, sample } from '../dist/node/index.js';

const PLAYED = {
  'Border Princes': {
    battle: 'B3',
    order: { Banner: 'Deep Delvers', Order: 'Move', Target: 'Cinder Vale' },
    cells: [['Territories', 'Cinder Vale', 'Terrain', 'Forest']],
  },
  "The Numbers' Game": {
    battle: 'B2',
    order: { From: 'Bargetown', To: 'Mudflats', Points: 12 },
    cells: [
      ['Campaign', 'Income', 'Value', 2],
      ['Campaign', 'Orders run', 'Value', 'Players take turns'],
    ],
  },
  'Special Circumstances': {
    battle: 'B2',
    order: { Banner: 'Marsh Brigade', Route: '6/5; 7/5' },
    cells: [['Campaign', 'Co-ordinates per brigade', 'Value', 3]],
  },
  'Club Rules': { battle: 'B3', order: { Player: 'Thorn Court', Order: 'Claim', Target: 'West Weald' }, cells: [] },
};

function play(workbook, request, answers = []) {
  const reply = run(workbook, { ...request, answers, roll: true, seed: 1 });
  if (reply.status === 'refused') throw new Error(reply.problems[0].message);
  return reply.status === 'done' ? reply.workbook : play(workbook, request, [...answers, reply.question.options[0]]);
}

function asJson(book) {
  const row = (cells) => JSON.stringify(cells.map((cell) => (cell instanceof Date ? { date: cell } : cell)));
  const sheets = Object.entries(book).map(([name, rows]) => `"${name}": [\n${rows.map(row).join(',\n')}\n]`);
  return `{\n${sheets.join(',\n')}\n}`;
}

for (const [ruleset, { battle, order, cells }] of Object.entries(PLAYED)) {
  const start = sample(ruleset);
  const format = start.Campaign.find(([setting]) => setting === 'Format')[1];
  const name = ruleset.toLowerCase().replace(/^the |'/g, '');
  const file = `tests/frozen/${['format', format, ...name.split(' '), ...process.argv.slice(2)].join('-')}.json`;
  if (existsSync(file)) continue;

  start.Orders.push(start.Orders[0].map((header) => order[header] ?? ''));
  for (const [sheet, rowName, header, value] of cells)
    start[sheet].find(([first]) => first === rowName)[start[sheet][0].indexOf(header)] = value;
  const actions = [
    { action: 'run-orders' },
    { action: 'cancel', battle },
    { action: 'undo' },
    { action: 'add-player', player: '=Late' },
    { action: 'resolve', battle },
    { action: 'ally', player: '=Late', other: start.Players[1][0] },
    { action: 'end-turn', postpone: true },
  ];
  const workbook = actions.reduce((before, request) => play(before, request), start);
  const { Players, Territories, Banners = [], Orders, Battles } = start;
  const beforeItsLog = { Players, Territories, Banners, Orders, Battles };
  writeFileSync(file, `{"workbook": ${asJson(workbook)},\n"beforeItsLog": ${asJson(beforeItsLog)}}\n`);
}
