import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createCampaign, openCampaign } from '../../src/node/files/campaign-file.js';
import { fromWorkbook } from '../../src/stand-in/workbook.js';
import { war } from '../rules/border-princes/fixtures.js';
import { cli } from './cli.js';
import { edit, folderOf, put } from './files/fixtures.js';

async function saved(name, workbook = war()) {
  const path = join(folderOf(), name);
  await createCampaign(path, fromWorkbook(workbook));
  return path;
}

const sixty = (row) => Array.from({ length: 60 }, (_, i) => row(i));

test.each([
  ['problems', 'stderr', 'Territories', sixty((i) => [`Moor ${i}`, 'Nobody'])],
  ['warnings', 'stdout', 'Campaign', sixty((i) => [`Pizza ${i}`, 1])],
])('a long list of %s is cut, with a count, and --json has them all', async (kind, stream, sheet, rows) => {
  const path = await saved('war', { ...war(), [sheet]: [...war()[sheet], ...rows] });
  const { length } = JSON.parse((await cli('check', path, '--json')).stdout)[kind];
  const text = (await cli('check', path))[stream];
  expect(length).toBeGreaterThanOrEqual(60);
  expect(text.match(kind === 'warnings' ? /^Warning: /gm : /^\w+, cell /gm)).toHaveLength(50);
  expect(text).toContain(`…and ${length - 50} more ${kind}, ${length} in all.`);
});

test("the Log's times end in Z in a CSV file", async () => {
  const path = await saved('war');
  await cli('resolve', path);
  expect(readFileSync(join(path, 'Log.csv'), 'utf8')).toMatch(/\n\d+,\d{4}-\d\d-\d\dT[\d:.]+Z,/);
});

test("the Log's new times say UTC in an .xlsx file, and older ones stay as they were", async () => {
  const path = await saved('war.xlsx');
  const logOf = (book) => book.sheets.find(({ name }) => name === 'Log');
  const times = async () => {
    const { values, styles } = logOf((await openCampaign(path)).book);
    return values.map((cells, row) => [cells[1], styles[row]?.[1]?.format]).slice(1);
  };
  await cli('resolve', path);
  await edit(path, (_first, book) => put(logOf(book).styles, 1, 1, { format: 'yyyy-mm-dd hh:mm' }));
  const before = await times();
  await cli('undo', path);
  await cli('repair', path);
  const after = await times();
  expect(after.slice(0, before.length)).toEqual(before);
  expect([after[0][1], after.at(-1)]).toEqual(['yyyy-mm-dd hh:mm', [expect.any(Date), 'yyyy-mm-dd hh:mm "UTC"']]);
});

test('the columns of data are hidden in an .xlsx file too', async () => {
  const path = await saved('war.xlsx');
  await cli('repair', path);
  const { values, hiddenColumns } = (await openCampaign(path)).book.sheets.find(({ name }) => name === 'Battles');
  expect(hiddenColumns.map((column) => values[0][column - 1]).sort()).toEqual([
    'Asked',
    'Briefing',
    'Next Game Used',
    'Resolved With',
  ]);
});
