import { readdirSync, readFileSync } from 'node:fs';

export const FROZEN = readdirSync('tests/frozen').filter((name) => name.endsWith('.json'));

export function thaw(file) {
  return JSON.parse(readFileSync(`tests/frozen/${file}`, 'utf8'), (_, value) =>
    value?.date ? new Date(value.date) : value,
  );
}
