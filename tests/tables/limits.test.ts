import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { done, edit, RULESET_NAMES, refused, row } from '../support/campaign.js';
import { BORDER_PRINCES, CHECK, FIELD, holderColumn, RESOLVE, skirmish } from '../support/skirmish.js';

function filled(workbook, sheet, rows, cells = []) {
  const more = Array.from({ length: rows + 1 - workbook[sheet].length }, (_, i) => [`Extra ${i}`, ...cells]);
  return { ...workbook, [sheet]: [...workbook[sheet], ...more] };
}

test.each([
  ['Territories', 10_000, []],
  ['Banners', 10_000, ['Green', 'Elm']],
  ['Players', 200, []],
])('%s may have %i rows, and one more is refused at that row', (sheet, most, cells) => {
  const clean = skirmish(BORDER_PRINCES);
  expect(row(done(filled(clean, sheet, most, cells), RESOLVE).workbook, 'Territories', FIELD).Owner).toBe('Red');
  expect(refused(filled(clean, sheet, most + 1, cells), RESOLVE)).toEqual([
    expect.stringMatching(new RegExp(`^${sheet}!A${most + 2}: .*the most is ${most.toLocaleString('en')}`)),
  ]);
});

describe.each(RULESET_NAMES)('in %s', (ruleset) => {
  test('a name may have 200 characters', () => {
    const name = 'n'.repeat(200);
    expect(row(done(skirmish(ruleset, name), RESOLVE).workbook, 'Territories', name)[holderColumn(ruleset)]).toBe(
      'Red',
    );
  });

  test.each([CHECK, RESOLVE])(
    'a name of 201 characters is refused by $action at its cell, and is not recited',
    (request) => {
      const [problem] = refused(edit(skirmish(ruleset), { [`Territories/${'n'.repeat(201)}`]: {} }), request);
      expect(problem).toMatch(/^Territories!A7: .*201 characters.*200/);
      expect(problem.length).toBeLessThan(200);
    },
  );

  test('201 players are refused', () => {
    expect(refused(filled(skirmish(ruleset), 'Players', 201), RESOLVE)[0]).toContain('the most is 200');
  });
});

test('a sheet far past its limit is refused within 512 MB of memory', () => {
  const script = `
    import { readFileSync } from 'node:fs';
    import { run } from ${JSON.stringify(new URL('../../dist/node/index.js', import.meta.url).href)};
    const workbook = JSON.parse(readFileSync(0, 'utf8'));
    for (let i = 0; i < 200000; i++) workbook.Territories.push(['Extra ' + i, 'Red', 'Extra ' + (i + 1)]);
    console.log(JSON.stringify(run(workbook, { action: 'resolve' }).problems));`;
  const printed = execFileSync(process.execPath, ['--max-old-space-size=512', '--input-type=module', '-e', script], {
    input: JSON.stringify(skirmish(BORDER_PRINCES)),
  });
  expect(JSON.parse(String(printed))).toMatchObject([
    { sheet: 'Territories', message: expect.stringContaining('the most is 10,000') },
  ]);
});
