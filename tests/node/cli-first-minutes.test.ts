import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createCampaign } from '../../src/node/files/campaign-file.js';
import { records } from '../support/campaign.js';
import { sampleClub } from '../support/club.js';
import { execute, open } from '../support/spreadsheet.js';
import { cli, read } from './cli.js';
import { folderOf } from './files/fixtures.js';

const RULES = ['--ruleset', 'Club Rules'];

test('new reads its players as the menu does', async () => {
  const path = join(folderOf(), 'war.xlsx');
  await cli('new', path, ...RULES, '--players', 'Ann, Bob, Cy, Dee and Ed');
  expect(records(await read(path), 'Players').map(({ Player }) => Player)).toEqual(['Ann', 'Bob', 'Cy', 'Dee', 'Ed']);
});

test('new puts the players of a war of factions into the teams that it is given', async () => {
  const path = join(folderOf(), 'war.xlsx');
  await cli(
    'new',
    path,
    ...RULES,
    '--preset',
    'War of factions',
    '--players',
    'Ann, Bob, Cy',
    '--teams',
    'North: Cy; South: Ann, Bob',
  );
  expect(records(await read(path), 'Players').map(({ Team }) => Team)).toEqual(['South', 'South', 'North']);
});

test('no command replaces a campaign that has pages, and importing from one says what is left behind', async () => {
  const sample = sampleClub();
  execute(sample.book, 'playerPages', { on: true });
  const Ours = [
    ['Territory', 'Owner', 'Adjacent'],
    ['Ash', 'Ann', 'Elm'],
    ['Elm', 'Bob', 'Ash'],
  ];
  const [path, other] = ['war.xlsx', 'next.xlsx'].map((name) => join(folderOf(), name));
  await createCampaign(path, open({ ...sample.values(), Ours }).book);
  const saved = readFileSync(path);
  for (const command of [
    ['new', path, '--players', 'A; B'],
    ['sample', path],
    ['import', path, path],
  ])
    expect(await cli(...command, ...RULES)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/already exists/),
    });
  expect((await cli('import', path, other, ...RULES, '--dry-run')).stdout).toMatch(
    /^.*link stops working.*sealed orders/,
  );
  expect(readFileSync(path)).toEqual(saved);
});
