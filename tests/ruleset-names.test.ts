import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const SOURCE = fileURLToPath(new URL('../src', import.meta.url));

test('Club Rules is named only in its own folder and the list of rulesets', () => {
  const naming = readdirSync(SOURCE, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .filter((path) => /club[\s_-]?rules/i.test(readFileSync(path, 'utf8')))
    .map((path) => relative(SOURCE, path).replaceAll(sep, '/'));
  expect(naming.filter((path) => !path.startsWith('rules/club-rules/'))).toEqual(['rules/rulesets.ts']);
});
