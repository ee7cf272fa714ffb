import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';

function lint(file, code) {
  const project = mkdtempSync(join(tmpdir(), 'lint-'));
  for (const entry of ['biome.json', 'lint', '.gitignore']) cpSync(entry, join(project, entry), { recursive: true });
  mkdirSync(dirname(join(project, file)), { recursive: true });
  writeFileSync(join(project, file), code);
  const biome = resolve('node_modules/@biomejs/biome/bin/biome');
  const { status, stderr } = spawnSync(process.execPath, [biome, 'lint', file], { cwd: project, encoding: 'utf8' });
  rmSync(project, { recursive: true });
  return status === 0 ? 'allowed' : stderr;
}

test.each([
  ['src/rules/a.ts', 'export const a = Math.random();', /pure/],
  ['src/rules/a.ts', 'export const a = Date.now();', /pure/],
  ['src/rules/a.ts', 'export const a = document.title;', /pure/],
  ['src/rules/a.ts', "export { readFileSync } from 'node:fs';", /noNodejsModules/],
  ['src/rules/a.ts', "export { a } from '../sheets/a.js';", /one way/],
  ['src/views/a.ts', 'export const a = Math.random();', /pure/],
  ['src/tables/a.ts', "export { a } from '../campaign/a.js';", /one way/],
  ['src/rules/game/a.ts', "export { a } from '../../views/a.js';", /one way/],
  ['src/actions/a.ts', "export { a } from '../rules/game/a.js';", /one way/],
  ['src/stand-in/a.ts', "export { a } from '../tables/a.js';", /one way/],
  ['src/views/a.ts', "export { a } from '../actions/a.js';", /^allowed$/],
  ['src/rules/a.ts', 'export const a = SpreadsheetApp.getActive();', /Only src\/sheets/],
  ['src/main.ts', 'export const a = SpreadsheetApp.getActive();', /Only src\/sheets/],
  ['src/sheets/a.ts', 'export const a = [SpreadsheetApp.getActive(), Math.random()];', /^allowed$/],
])('the linter rules on %s: %s', (file, code, verdict) => {
  expect(lint(file, code)).toMatch(verdict);
});

// The linter sees circles among files, and the order of the top folders, but not the folders inside those.
test('no folder imports one that imports it, however indirectly', () => {
  const imported = new Map();
  for (const file of readdirSync('src', { recursive: true }).filter((name) => /\.tsx?$/.test(name))) {
    const folder = dirname(join('src', file));
    const targets = [...readFileSync(join('src', file), 'utf8').matchAll(/(?:from |import\()'(\.[^']+)'/g)];
    const others = targets.map(([, path]) => dirname(join(folder, path))).filter((other) => other !== folder);
    imported.set(folder, [...(imported.get(folder) ?? []), ...others]);
  }
  const reachesItself = (folder) => {
    const reached = new Set(imported.get(folder));
    for (const other of reached) for (const next of imported.get(other) ?? []) reached.add(next);
    return reached.has(folder);
  };
  expect(imported.size).toBeGreaterThan(12);
  expect([...imported.keys()].filter(reachesItself)).toEqual([]);
});
