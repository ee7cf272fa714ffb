import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { records } from '../support/campaign.js';
import { cli, cliProcess, read } from './cli.js';
import { folderOf } from './files/fixtures.js';

/** Runs `code` before each rename, which is where a save takes effect. `n` counts them from 1. */
const beforeRename = (code) => `
  import fs from 'node:fs';
  import { syncBuiltinESMExports } from 'node:module';
  const rename = fs.renameSync;
  let n = 0;
  fs.renameSync = (...paths) => { n++; ${code}; rename(...paths); };
  syncBuiltinESMExports();`;
const SLOW_DISK = beforeRename('if (n === 1) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1500)');

const rename = (path, from) => ['rename', path, '--from', from, '--to', `New ${from}`];
const players = async (path) => records(await read(path), 'Players').map(({ Player }) => Player);
const hidden = (path) =>
  readdirSync(path.endsWith('.xlsx') ? dirname(path) : path).filter((name) => name.startsWith('.'));

async function started(name) {
  const path = join(folderOf(), name);
  await cli('new', path, '--ruleset', 'Border Princes', '--players', 'Ann; Bob', '--size', '6');
  return path;
}

describe.each(['war.xlsx', 'war'])('two commands at once on %s', (name) => {
  test.each([1, 2, 3])('each is saved or says that it was not (race %i)', async () => {
    const path = await started(name);
    const names = ['Ann', 'Bob'];
    const runs = await Promise.all(names.map((from) => cliProcess(rename(path, from), SLOW_DISK)));
    expect(await players(path)).toEqual(names.map((from, i) => (runs[i].status === 0 ? `New ${from}` : from)));
    const refused = runs.filter(({ status }) => status !== 0);
    expect(refused.length).toBeLessThan(2);
    for (const { stderr } of refused) expect(stderr).toMatch(/Run the command again/);
    expect(hidden(path)).toEqual([]);
  });
});

test.each([
  ['war.xlsx', 1, 'Ann'],
  ['war', 1, 'Ann'],
  ['war', 3, 'New Ann'],
])('a command killed on %s at rename %i does not stop the next, which tidies up', async (name, n, ann) => {
  const path = await started(name);
  const kill = beforeRename(`if (n === ${n}) process.kill(process.pid, 'SIGKILL')`);
  expect((await cliProcess(rename(path, 'Ann'), kill)).status).toBe('SIGKILL');
  expect(hidden(path)).not.toEqual([]);
  expect(await cli(...rename(path, 'Bob'))).toMatchObject({ status: 0, stderr: '' });
  expect([await players(path), hidden(path)]).toEqual([[ann, 'New Bob'], []]);
});
