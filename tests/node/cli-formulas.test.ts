import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createCampaign } from '../../src/node/files/campaign-file.js';
import { fromWorkbook } from '../../src/stand-in/workbook.js';
import { cli } from './cli.js';
import { folderOf, partsOf, zipped } from './files/fixtures.js';

const CLUB = {
  Campaign: [
    ['Setting', 'Value'],
    ['Ruleset', 'Border Princes'],
    ['Turn', 3],
    ['Pizza fund', 12],
  ],
  Players: [['Player'], ['Red'], ['Blue']],
  Territories: [['Our map'], ['Territory', 'Owner', 'Notes'], ['Ash', 'Red', 'a'], ['Elm', 'Blue', 'b']],
  Banners: [['Banner', 'Player', 'Territory']],
  Battles: [['Battle', 'Territory', 'Attacker', 'Defender', 'Attacker VP', 'Defender VP']],
  Diary: [['Dear diary']],
  Map: [['Ours']],
};

/** The club's file, with these cells of one sheet made formulas. */
async function withFormulas(sheet, cells, rest = '><f>Players!A2</f><v/>') {
  const path = join(folderOf(), 'club.xlsx');
  await createCampaign(path, fromWorkbook(CLUB));
  const parts = partsOf(path);
  const part = `xl/worksheets/sheet${Object.keys(CLUB).indexOf(sheet) + 1}.xml`;
  for (const cell of cells) {
    const old = new RegExp(`<c r="${cell}".*?</c>`);
    expect(parts[part]).toMatch(old);
    parts[part] = parts[part].replace(old, `<c r="${cell}"${rest}</c>`);
  }
  writeFileSync(path, zipped(parts));
  return path;
}

async function named(path) {
  const { problems = [] } = JSON.parse((await cli('check', path, '--json')).stdout);
  return problems
    .filter(({ message }) => /no stored result/.test(message))
    .map(({ sheet, cell }) => `${sheet}!${cell}`);
}

test.each(['check', 'end-turn', 'repair', 'report', 'map'])(
  '%s names each formula that has no result, gives the fix, and writes nothing',
  async (command) => {
    const path = await withFormulas('Territories', ['B3', 'B4']);
    const before = readFileSync(path, 'base64');
    expect(await cli(command, path)).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/^Territories, cell B3: .*spreadsheet program.*save.*\nTerritories, cell B4: /),
    });
    expect(readFileSync(path, 'base64')).toBe(before);
  },
);

test.each([
  ['Campaign', 'B2', 'the ruleset'],
  ['Campaign', 'B3', 'a setting'],
  ['Campaign', 'A3', "a setting's name"],
  ['Territories', 'B2', 'a required header'],
  ['Territories', 'C2', 'a header that could be ours'],
  ['Map', 'A1', 'all that stops a tab from being drawn over'],
])('%s!%s is named, as it is %s', async (sheet, cell) => {
  expect(await named(await withFormulas(sheet, [cell]))).toEqual([`${sheet}!${cell}`]);
});

test.each([
  ['Diary', 'A1', "the club's own tab"],
  ['Territories', 'C3', "the club's own column"],
  ['Territories', 'A1', 'a title'],
  ['Campaign', 'B4', "the club's own setting"],
])('%s!%s stops nothing, as it is %s', async (sheet, cell) => {
  const path = await withFormulas(sheet, [cell]);
  expect(await cli('end-turn', path)).toMatchObject({ status: 0, stderr: '' });
  expect(Object.values(partsOf(path)).join()).toContain('<f>Players!A2</f>');
});

test.each([
  ['><f>A1</f>', true],
  [' t="str"><f>A1</f>', true],
  ['><f>TRUE()</f><v/>', true],
  [' t="str"><f>""</f><v/>', false],
  [' t="str"><f>A1</f><v>Red</v>', false],
  [' t="inlineStr"><f>""</f><is><t/></is>', false],
])('<c%s</c> lacks a result: %s', async (rest, lacks) => {
  expect(await named(await withFormulas('Territories', ['B3'], rest))).toEqual(lacks ? ['Territories!B3'] : []);
});

test('an array formula is named if it reaches down into a table', async () => {
  const path = await withFormulas('Territories', ['A1'], '><f t="array" ref="A1:A4">Diary!A1:A4</f>');
  expect(await named(path)).toEqual(['Territories!A1']);
});
