import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { bundleScript } from '../../scripts/build/script.mjs';
import { bareContext } from '../../src/stand-in/bare-context.js';
import { edit, records, row, tables } from '../support/campaign.js';
import { open } from '../support/spreadsheet.js';

const TOY = fileURLToPath(new URL('index.ts', import.meta.url));

/** Makes the one change that a new ruleset needs outside its own folder. */
const listTheToy = {
  name: 'list-the-toy',
  setup(build) {
    build.onLoad({ filter: /rules[\\/]rulesets\.ts$/ }, ({ path }) => {
      const listed = readFileSync(path, 'utf8').replace(/(RULESETS\b.*= \[)/, '$1cattleRaids, ');
      return { loader: 'ts', contents: `import { cattleRaids } from ${JSON.stringify(TOY)};\n${listed}` };
    });
  },
};

const script = bareContext(await bundleScript({ plugins: [listTheToy] }));

/** The workbook after something is typed into it, and a menu item is used. */
function use(workbook, edits, label, ...replies) {
  const sheet = open(edit(workbook, edits), {}, script);
  const said = sheet.use(label, ...replies).map(({ text }) => text);
  return { workbook: sheet.values(), said: said.join('\n') };
}

const RAID = { 'Orders/': { Raider: 'Elliot', Target: 'Moss' } };
const start = use({}, {}, 'Load Sample Campaign', 'Cattle Raids').workbook;
const raided = () => use(start, RAID, 'Run Orders', 'OK').workbook;
const won = () => use(raided(), { 'Battles/B1': { Winner: 'Raider' } }, 'Resolve Battle', 'Cattle', 'OK').workbook;
const herds = (workbook) => records(workbook, 'Players').map(({ Cattle }) => Cattle);

test('the toy ruleset gets its sheets, columns and settings', () => {
  expect(herds(start)).toEqual([10, 10]);
  expect(start.Orders[0]).toEqual(expect.arrayContaining(['Id', 'Raider', 'Target', 'Result']));
  expect(row(start, 'Campaign', 'Calves').Value).toBe(2);
  expect(use(start, {}, 'Check Campaign').said).toMatch(/All is well/);
});

test('its orders open battles, which hold up End Turn until they are cancelled', () => {
  expect(use(raided(), {}, 'End Turn').said).toMatch(/Elliot and Nixon owe B1/);
  const cancelled = use(raided(), {}, 'Cancel Battle', 'OK').workbook;
  expect(herds(use(cancelled, {}, 'End Turn', 'OK').workbook)).toEqual([12, 12]);
});

test('its bad orders and settings are refused', () => {
  const ownLand = { 'Orders/': { Raider: 'Elliot', Target: 'Haugh' } };
  expect(use(start, ownLand, 'Run Orders').said).toMatch(/Haugh is no enemy's/);
  expect(use(start, { 'Campaign/Calves': { Value: 'many' } }, 'End Turn').said).toMatch(/Calves.*whole number/);
});

test('its question is asked, and its changes are logged with their reasons', () => {
  expect(records(won(), 'Log')).toContainEqual(
    expect.objectContaining({
      Row: 'Nixon',
      Column: 'Cattle',
      Before: 10,
      After: 5,
      Why: 'Elliot takes 5 cattle from Nixon.',
    }),
  );
});

test('its players can join and retire', () => {
  const retired = use(start, {}, 'Retire Player', 'Nixon', 'No one (unclaimed)', 'OK').workbook;
  expect(row(use(retired, {}, 'Add Player', 'Kerr', 'OK').workbook, 'Territories', 'Moss').Owner).toBe('Kerr');
});

test('Undo takes back its whole turn', () => {
  let { workbook } = use(won(), {}, 'End Turn', 'OK');
  expect(herds(workbook)).toEqual([17, 7]);
  for (let actions = 3; actions; actions--) ({ workbook } = use(workbook, {}, 'Undo Last Action', 'OK'));
  const drawn = ['Log', 'This Turn', 'Map', 'Standings'];
  expect(records(workbook, 'Turn History')).toEqual([]);
  expect(tables(workbook, [...drawn, 'Turn History'])).toEqual(tables(edit(start, RAID), [...drawn, 'Turn History']));
});
