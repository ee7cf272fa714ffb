import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createCampaign } from '../../src/node/files/campaign-file.js';
import { fromWorkbook } from '../../src/stand-in/workbook.js';
import { attack, holdings } from '../rules/numbers-game/fixtures.js';
import { state } from '../rules/resolving.js';
import { RULESET_NAMES, row } from '../support/campaign.js';
import { cli, cliProcess, read } from './cli.js';
import { contents, folderOf } from './files/fixtures.js';

const ANSWERS = ['--answer', 'Fighting Retreat', '--answer', '9'];

describe.each([
  ['an .xlsx file', 'our club.xlsx', (path) => readFileSync(path, 'base64')],
  ['a CSV folder', 'our club', contents],
])('on %s', (_, name, bytes) => {
  /** A battle that needs a Response, then a roll. */
  async function saved(battle = {}) {
    const path = join(folderOf(), name);
    await createCampaign(path, fromWorkbook(attack({ pointsMoved: 31, apd: 0, aps: 8, ...battle })));
    return path;
  }

  test('resolve and undo exit with 0, and update it in place', async () => {
    const path = await saved();
    const before = await read(path);
    expect(await cli('resolve', path, '--battle', 'B1', ...ANSWERS)).toMatchObject({
      status: 0,
      stderr: '',
      stdout: expect.stringContaining('Mill goes over to Red'),
    });
    expect(holdings(await read(path))).toEqual({ Camp: 'Red 37', Mill: 'Red 0', Keep: 'Blue 35' });
    expect((await cli('undo', path)).status).toBe(0);
    expect(state(await read(path))).toEqual(state(before));
    expect(await cli('undo', path)).toMatchObject({ status: 1, stderr: expect.stringContaining('nothing to undo') });
  });

  test('a question exits with 3, says who decides, and saves nothing', async () => {
    const path = await saved();
    const before = bytes(path);
    expect(await cli('resolve', path)).toMatchObject({
      status: 3,
      stdout: expect.stringMatching(/^Blue: .*Fighting Retreat.*--answer/s),
    });
    expect(await cli('resolve', path, ...ANSWERS.slice(0, 2))).toMatchObject({
      status: 3,
      stdout: expect.stringContaining('2d6'),
    });
    expect(bytes(path)).toEqual(before);
  });

  test.each(['resolve', 'check'])('%s exits with 1 on a bad cell, names it, and saves nothing', async (action) => {
    const path = await saved({ aps: 'eight' });
    const before = bytes(path);
    expect(await cli(action, path)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/Battles, cell [A-Z]2: .*eight/),
    });
    expect(bytes(path)).toEqual(before);
  });

  test('--dry-run shows the changes, and saves nothing', async () => {
    const path = await saved();
    const before = bytes(path);
    expect(await cli('resolve', path, '--dry-run', ...ANSWERS)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/Territories!B3: .*Blue.*Red.*dry run/s),
    });
    expect(JSON.parse((await cli('resolve', path, '--dry-run', '--json', ...ANSWERS)).stdout).status).toBe('done');
    expect(bytes(path)).toEqual(before);
  });

  test.each([
    ['done', 0, 'summary', ANSWERS],
    ['refused', 1, 'problems', ['--answer', 'Surrender']],
    ['question', 3, 'question', []],
  ])('--json prints a reply of %s without its workbook, and exits with %i', async (status, exit, key, answers) => {
    const result = await cli('resolve', await saved(), '--json', ...answers);
    const reply = JSON.parse(result.stdout);
    expect([reply.status, result.status]).toEqual([status, exit]);
    expect(Object.keys(reply).sort()).toEqual(['calls', key, 'status'].sort());
  });

  test.each(RULESET_NAMES)('a saved sample of %s passes check, which leaves it untouched', async (ruleset) => {
    const path = join(folderOf(), name);
    expect((await cli('sample', path, '--ruleset', ruleset)).status).toBe(0);
    const before = bytes(path);
    expect(await cli('check', path)).toMatchObject({ status: 0, stdout: expect.stringContaining('no warnings') });
    expect(bytes(path)).toEqual(before);
  });

  test('co-ordinates stay text through resolve and undo', async () => {
    const path = join(folderOf(), name);
    await cli('sample', path, '--ruleset', 'Special Circumstances');
    const before = await read(path);
    await cli('resolve', path, '--battle', 'B2');
    expect(row(await read(path), 'Territories', '3/2')['Captured By']).toBe('Castamar');
    await cli('undo', path);
    expect(state(await read(path))).toEqual(state(before));
  });

  test('sample does not overwrite a campaign', async () => {
    const path = await saved();
    const before = bytes(path);
    expect((await cli('sample', path, '--ruleset', 'Border Princes')).status).toBe(1);
    expect(bytes(path)).toEqual(before);
  });
});

test('--help names the commands, the options and the exit statuses', async () => {
  const { status, stdout } = await cli('--help');
  expect(status).toBe(0);
  for (const word of ['resolve', 'undo', 'check', '--battle', '--answer', '--dry-run', '--json', 'Exit status'])
    expect(stdout).toContain(word);
});

test.each([
  '',
  'parley club.xlsx',
  'resolve',
  'resolve club.xlsx B1',
  'resolve club.xlsx --loudly',
  'resolve club.xlsx --answer',
  'sample club.xlsx',
])('"%s" is wrong usage, and points to --help', async (line) => {
  expect(await cli(...line.split(' ').filter(Boolean))).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('--help'),
  });
});

test.each(['missing.xlsx', 'broken.xlsx', 'Players.csv'])(
  '%s is refused by name, with no stack trace',
  async (name) => {
    const path = join(folderOf({ 'broken.xlsx': 'not a zip', 'Players.csv': 'Player\n' }), name);
    const { status, stderr } = await cli('check', path);
    expect(status).toBe(1);
    expect(stderr).toContain(name);
    expect(stderr).not.toMatch(/\n\s+at /);
    expect(JSON.parse((await cli('check', path, '--json')).stdout).status).toBe('refused');
  },
);

test('as a process, it prints to the right stream and exits with each status', async () => {
  const path = join(folderOf(), 'club.xlsx');
  await createCampaign(path, fromWorkbook(attack({ pointsMoved: 31, apd: 0, aps: 8 })));
  const lines = [['resolve', path, '--dry-run', ...ANSWERS], ['check', `${path}.xlsx`], ['parley'], ['resolve', path]];
  expect(await Promise.all(lines.map((args) => cliProcess(args)))).toEqual([
    { status: 0, stdout: expect.stringContaining('Mill goes over to Red'), stderr: '' },
    { status: 1, stdout: '', stderr: expect.stringMatching(/^[^\n]*does not exist[^\n]*\n$/) },
    { status: 2, stdout: '', stderr: expect.stringContaining('--help') },
    { status: 3, stdout: expect.stringContaining('--answer'), stderr: '' },
  ]);
});
