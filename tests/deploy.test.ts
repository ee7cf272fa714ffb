import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { deploy, Stopped } from '../scripts/deploy-steps.mjs';
import { contents, folderOf } from './node/files/fixtures.js';

const inCheckout = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const built = inCheckout('dist/apps-script');
const ID = `1${'aB_-'.repeat(14)}`;

/** A deployment with a fake clasp, which records its commands and what each push would send. */
function rig({ loggedIn = true, failing = '' } = {}) {
  const home = folderOf();
  const folder = join(home, '.deploy');
  const [commands, pushed, project] = [[], [], join(folder, '.clasp.json')];
  const clasp = ([command]) => {
    commands.push(command);
    if (command === failing) return { ok: false, output: '' };
    if (command === 'push') pushed.push(contents(join(folder, 'script')));
    if (command === 'create-script') {
      writeFileSync(project, JSON.stringify({ scriptId: ID, rootDir: 'script' }));
      for (const name of ['appsscript.json', 'Default.js']) writeFileSync(join(folder, 'script', name), '{}');
    }
    return { ok: true, output: JSON.stringify({ loggedIn }, null, 2) };
  };
  const run = (...replies) => deploy({ built, folder, clasp, ask: async () => replies.shift(), say() {} });
  return { home, folder, project, commands, pushed, run };
}

test('a first run logs in, creates a spreadsheet, and pushes just what was built', async () => {
  const { home, commands, pushed, run } = rig({ loggedIn: false });
  await run('1');
  expect(commands).toEqual(['show-authorized-user', 'login', 'create-script', 'push']);
  expect(pushed).toEqual([contents(built)]);
  expect(readdirSync(home)).toEqual(['.deploy']);
  expect(readFileSync(inCheckout('.gitignore'), 'utf8')).toContain('.deploy/');
});

test.each([ID, `https://script.google.com/u/0/home/projects/${ID}/edit`])(
  '%s is linked once, and later runs ask nothing',
  async (typed) => {
    const { project, commands, run } = rig();
    await run('2', typed, 'yes');
    await run();
    expect(JSON.parse(readFileSync(project, 'utf8')).scriptId).toBe(ID);
    expect(commands.filter((command) => command !== 'show-authorized-user')).toEqual(['push', 'push']);
  },
);

test.each([
  [['3']],
  [['2', 'my sheet']],
  [['2', `https://docs.google.com/spreadsheets/d/${ID}/edit`]],
  [['2', ID, 'no']],
])('the replies %j link nothing and push nothing', async (replies) => {
  const { project, pushed, run } = rig();
  await expect(run(...replies)).rejects.toThrow(Stopped);
  expect([existsSync(project), pushed]).toEqual([false, []]);
});

test.each([
  ['login', /retry/],
  ['create-script', /usersettings/],
  ['push', /usersettings.*delete .*\.clasp\.json/s],
])('a failed %s stops there, with advice', async (failing, advice) => {
  const { commands, run } = rig({ loggedIn: false, failing });
  await expect(run('1')).rejects.toThrow(advice);
  expect(commands.at(-1)).toBe(failing);
});

test('the real clasp would push exactly the two built files', async () => {
  const { home, folder, run } = rig();
  await run('2', ID, 'yes');
  const clasp = inCheckout('node_modules/@google/clasp/build/src/index.js');
  // An empty home keeps a developer's own login out of it.
  const options = { cwd: folder, encoding: 'utf8', env: { HOME: home, USERPROFILE: home } };
  const { stdout } = spawnSync(process.execPath, [clasp, '--project', folder, 'status', '--json'], options);
  expect(
    JSON.parse(stdout)
      .filesToPush.map((path) => basename(path))
      .sort(),
  ).toEqual(['Code.js', 'appsscript.json']);
});
