import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { run } from '../../dist/node/index.js';
import { createCampaign } from '../../src/node/files/campaign-file.js';
import { fromWorkbook } from '../../src/stand-in/workbook.js';
import { thaw } from '../frozen/thaw.js';
import { princes } from '../rules/turn-fixtures.js';
import { row } from '../support/campaign.js';
import { cli, read } from './cli.js';
import { folderOf } from './files/fixtures.js';
import { keyOf, serving } from './serving.js';

const secrets = (path) => readFileSync(`${path}.private.json`, 'utf8');
const both = async (path) => [await read(path), secrets(path)];

async function saved(name = 'war', workbook = princes({ 'Red 1': 'West', 'Blue 1': 'East' })) {
  const path = join(folderOf(), name);
  await createCampaign(path, fromWorkbook(workbook));
  return path;
}

/** A campaign that is being served, in which Red has sealed a move to Cross. */
async function sealed(name, options) {
  const path = await saved(name);
  const server = await serving(path, options);
  expect((await server.sealMove(server.links.Red, 'Red 1', 'Cross')).problems).toBeUndefined();
  return { path, server };
}

describe.each(['war.xlsx', 'war'])('serving %s', (name) => {
  test('shows spectators a deadline that is on this computer’s clock', async () => {
    // A workbook's date is a time on the clock, and a CSV file's date is text.
    const Value = name === 'war' ? '2099-07-09 20:00' : new Date('2099-07-09T20:00Z');
    const path = await saved(name, princes({ 'Red 1': 'West' }, { 'Campaign/Orders due': { Value } }));
    const server = await serving(path, { preload: 'process.env.TZ = "Europe/London"' });
    expect(await server.view(server.spectator)).toMatchObject({
      isSpectator: true,
      due: { at: Date.parse('2099-07-09T19:00Z'), text: 'Thu 9 Jul 2099, 20:00 BST' },
    });
  });

  test('keeps secrets in a private file, which outlasts a restart, and a copy without it has none', async () => {
    const { path, server } = await sealed(name);
    expect(await server.stop()).toEqual({ status: 0, errors: '' });
    expect(readdirSync(dirname(path)).sort()).toEqual([name, `${name}.private.json`]);
    expect(statSync(`${path}.private.json`).mode & 0o777).toBe(0o600);
    expect(JSON.stringify(await read(path))).not.toContain(keyOf(server.links.Red));

    const again = await serving(path);
    expect(keyOf(again.links.Red)).toBe(keyOf(server.links.Red));
    expect((await again.view(again.links.Red)).orders.own.sealed).toHaveLength(1);
    expect((await again.act(again.links.Red, 'ready', { ready: true })).problems).toBeUndefined();

    const other = join(dirname(path), `copy of ${name}`);
    cpSync(path, other, { recursive: true });
    expect(await cli('run-orders', other)).toMatchObject({ status: 1, stderr: expect.stringContaining('missing') });
    const copy = await serving(other);
    expect((await copy.send(server.links.Red, { ask: 'view' })).gone).toBe(true);
    expect((await copy.view(copy.links.Red)).orders.own).toMatchObject({ sealed: [], ready: false });
    expect((await copy.stop()).errors).toContain('sealed there are missing');
  });

  test('links and sealed orders go with the pair, to another folder and under another name', async () => {
    const { path, server } = await sealed(name);
    await server.stop();
    const folder = join(folderOf(), 'moved');
    renameSync(dirname(path), folder);
    const moved = await serving(join(folder, name));
    expect([moved.links.Red, moved.organiser].map(keyOf)).toEqual([server.links.Red, server.organiser].map(keyOf));
    expect((await moved.view(server.links.Red)).orders.own.sealed).toHaveLength(1);
    expect(await moved.stop()).toEqual({ status: 0, errors: '' });

    const renamed = join(folder, `great ${name}`);
    for (const ending of ['', '.private.json']) renameSync(join(folder, name) + ending, renamed + ending);
    expect((await cli('run-orders', renamed)).status).toBe(0);
    expect(row(await read(renamed), 'Banners', 'Red 1').Territory).toBe('Cross');
  });

  test('other commands use the private file, and the server sees what they do', async () => {
    const { path, server } = await sealed(name);
    expect((await cli('rename', path, '--from', 'Cross', '--to', 'Gallows')).status).toBe(0);
    expect((await server.view(server.links.Red)).orders.own.sealed[0].text).toContain('Gallows');
    const before = await both(path);
    expect((await cli('run-orders', path, '--dry-run')).status).toBe(0);
    expect((await cli('end-turn', path)).stderr).toContain('Sealed orders may be waiting');
    expect(await both(path)).toEqual(before);
    expect((await cli('run-orders', path)).status).toBe(0);
    expect(row(await read(path), 'Banners', 'Red 1').Territory).toBe('Gallows');
    expect(secrets(path)).not.toContain('Gallows');
    expect((await server.view(server.links.Red)).offers.map(({ command }) => command.action)).not.toContain('seal');
  });
});

test.each(['has never had pages', 'has had its own pages'])(
  'a private file neither opens nor is erased by another campaign that %s',
  async (past) => {
    const { path, server } = await sealed();
    const other = await saved();
    if (past === 'has had its own pages') await (await serving(other)).stop();
    const before = secrets(path);
    // It takes the first campaign's very path, while that is being served.
    rmSync(path, { recursive: true });
    renameSync(other, path);
    for (const link of [server.links.Red, server.organiser]) expect((await fetch(link)).status).toBe(503);
    expect(await cli('serve', path, '--port', '0')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('private.json has the links and sealed orders of another campaign'),
    });
    expect((await cli('rename', path, '--from', 'Cross', '--to', 'Gallows')).status).toBe(0);
    await cli('run-orders', path);
    expect(row(await read(path), 'Banners', 'Red 1').Territory).toBe('West');
    expect(secrets(path)).toBe(before);
  },
);

test('a stored private file keeps its links and sealed orders, wherever it was made', async () => {
  const { workbook, stored, links } = thaw('pages/format-2.json');
  const path = await saved('war', workbook);
  const { userProperties, scriptProperties } = stored;
  writeFileSync(`${path}.private.json`, JSON.stringify({ userProperties, scriptProperties }));
  const server = await serving(path);
  expect(keyOf(server.links.Aldmark)).toBe(new Map(links).get('Aldmark'));
  expect((await server.view(server.links.Aldmark)).orders.own.sealed).toMatchObject([
    { text: "Abbey Knights · Move · Abbot's Mill" },
  ]);
});

test('twenty players who press at once lose nothing, even to a command that runs meanwhile', async () => {
  const path = join(folderOf(), 'war');
  const players = Array.from({ length: 20 }, (_, i) => `Lord ${i + 1}`);
  await cli('new', path, '--ruleset', 'Border Princes', '--players', players.join(';'), '--size', '60', '--seed', '1');
  const { links, send, requestOf } = await serving(path);
  const presses = await Promise.all(players.map((player) => requestOf(links[player], 'ready', { ready: true })));
  const [renamed, ...replies] = await Promise.all([
    cli('rename', path, '--from', 'Lord 1', '--to', 'Lady 1'),
    ...players.map((player, i) => send(links[player], presses[i])),
  ]);
  expect([renamed.stderr, ...replies.flatMap(({ problems = [] }) => problems)]).toEqual(['']);
  const workbook = await read(path);
  expect(['Lady 1', ...players.slice(1)].filter((player) => !row(workbook, 'Players', player).Ready)).toEqual([]);
});

test('a question after the reveal saves the reveal in both files, and runs no order', async () => {
  const path = await saved('war', princes({ 'Red 1': 'West', 'Blue 1': 'Cross' }));
  const { links, sealMove } = await serving(path);
  await sealMove(links.Red, 'Red 1', 'Cross');
  await sealMove(links.Blue, 'Blue 1', 'West');
  const before = await read(path);
  expect((await cli('run-orders', path)).status).toBe(3);
  const after = await read(path);
  expect(['O1', 'O2'].map((id) => row(after, 'Orders', id))).toMatchObject([
    { Target: 'Cross', Status: '' },
    { Target: 'West', Status: '' },
  ]);
  expect(after.Banners).toEqual(before.Banners);
  expect(secrets(path)).not.toContain('Cross');
});

test('a kill between the two saves loses no order, and runs none twice', async () => {
  const preload = `import fs from 'node:fs'; import { syncBuiltinESMExports } from 'node:module';
    const rename = fs.renameSync; let saves = 0;
    fs.renameSync = (from, to) =>
      to.endsWith('.private.json') && ++saves === 3 ? process.kill(process.pid, 'SIGKILL') : rename(from, to);
    syncBuiltinESMExports();`;
  const { path, server } = await sealed('war.xlsx', { preload });
  const request = await server.requestOf(server.organiser, 'run-orders');
  const { step } = await server.send(server.organiser, request);
  expect(step.status).toBe('preview');
  await expect(server.send(server.organiser, { ...request, confirmed: step.fingerprint })).rejects.toThrow();
  expect(secrets(path)).toContain('Cross');
  expect((await cli('run-orders', path)).status).toBe(0);
  const workbook = await read(path);
  expect(workbook.Orders.filter((cells) => cells.includes('Red 1'))).toHaveLength(1);
  expect(row(workbook, 'Banners', 'Red 1').Territory).toBe('Cross');
  expect(readdirSync(dirname(path))).toHaveLength(2);
});

test('without the private file, it says whose orders are missing, and goes on only if told to', async () => {
  const { path } = await sealed();
  writeFileSync(`${path}.private.json`, secrets(path).slice(0, -9));
  expect((await cli('run-orders', path)).stderr).toMatch(/^\S+private\.json is damaged\. [\w .]+\n$/);
  rmSync(`${path}.private.json`);
  for (const action of ['run-orders', 'end-turn']) {
    expect((await cli(action, path)).stderr).toMatch(/Blue.* and Red are missing.*--without-sealed/s);
    expect(run(await read(path), { action }).status).toBe('refused');
  }
  expect(run(await read(path), { action: 'end-turn', withoutSealed: true }).status).toBe('done');
  expect((await cli('end-turn', path, '--without-sealed')).status).toBe(0);
  expect(readdirSync(dirname(path))).toEqual(['war']);
});

test('the server gives a page to a key, and refuses the rest', async () => {
  const path = await saved();
  const { links, address, post, run: call, stop } = await serving(path);
  const page = await fetch(links.Red);
  expect(Object.fromEntries(page.headers)).toMatchObject({
    'cache-control': 'no-store',
    'referrer-policy': 'no-referrer',
  });
  expect(await page.text()).toMatch(/name="viewport".*data-functions="[^"_]*pageRequest/s);
  expect(await (await fetch(address)).text()).toContain('opens nothing');
  expect((await call('serve', 'playerPages', 'null')).failure).toContain('only from the spreadsheet');
  for (const name of ['marchwardenPage_', 'eval', 'constructor'])
    expect((await call(name, '1')).failure).toContain('not found');

  const [misnamed] = await once(get(links.Red, { headers: { host: `club.example:${address.port}` } }), 'response');
  const refused = await Promise.all([post('x'.repeat(300_000)), post('{'), post('{}', 'text/plain')]);
  expect([misnamed.resume().statusCode, ...refused.map(({ status }) => status)]).toEqual([403, 413, 400, 415]);
  expect((await cli('serve', path, '--port', address.port)).stderr).toContain('in use');

  rmSync(path, { recursive: true });
  expect((await fetch(links.Red)).status).toBe(503);
  const { errors } = await stop();
  expect(errors).toContain('does not exist');
  expect(errors).not.toContain(keyOf(links.Red));
});
