import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  done,
  playOut,
  RULESET_NAMES,
  records,
  refused,
  row,
  sample,
  tables,
  withoutRecords,
} from '../support/campaign.js';
import { BORDER_PRINCES, FIELD, marching, RESOLVE, ruling, skirmish, UNDO, withHeader } from '../support/skirmish.js';
import { untidy } from './untidy.js';

/** Every cell that differs, by its sheet, its row's name and its clean header. Blank and unticked are alike. */
function differences(before, after, layouts) {
  return Object.entries(layouts)
    .flatMap(([sheet, { tab, headers, name }]) =>
      after[tab].flatMap((cells, r) =>
        cells.flatMap((cell, c) => {
          if ((cell || '').valueOf() === (before[tab][r]?.[c] || '').valueOf()) return [];
          const rowName = String(cells[headers.indexOf(name)]).trim().toLowerCase();
          return [JSON.stringify([sheet, rowName, headers[c], cell || ''])];
        }),
      ),
    )
    .sort();
}

function seeded(seed) {
  const numbers = fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: 997 });
  let next = 0;
  return () => numbers[next++ % numbers.length] / 10_000;
}

describe.each(RULESET_NAMES)('in %s', (ruleset) => {
  const clean = skirmish(ruleset);
  const wanted = ruling(clean);
  const everySheet = (change) => Object.fromEntries(Object.entries(clean).map(([tab, rows]) => [tab, change(rows)]));

  test.each([
    ['Run Orders', () => marching(ruleset), { action: 'run-orders' }],
    ['Resolve Battle', () => clean, RESOLVE],
    ['End Turn', () => done(clean, RESOLVE).workbook, { action: 'end-turn' }],
    ['a battle of the sample', () => sample(ruleset), { action: 'resolve', battle: 'B3' }],
  ])('%s changes the same cells in any untidy workbook as in the clean one, and is undone', (_, start, request) => {
    const { Log: _log, History: _history, Map: _map, Standings: _standings, ...workbook } = start();
    const expected = playOut(workbook, request);
    expect(expected.status).toBe('done');
    const property = fc.property(fc.noShrink(fc.nat()), (seed) => {
      const { messy, layouts } = untidy(workbook, ruleset, seeded(seed));
      const reply = done(messy, { ...request, answers: expected.answers });
      const cleanLayouts = Object.fromEntries(
        Object.entries(layouts).map(([tab, { name }]) => [tab, { tab, name, headers: workbook[tab][0] }]),
      );
      expect(reply.summary).toEqual(expected.summary);
      expect(differences(messy, reply.workbook, layouts)).toEqual(
        differences(workbook, expected.workbook, cleanLayouts),
      );
      expect(differences(messy, done(reply.workbook, UNDO).workbook, layouts)).toEqual([]);
    });
    fc.assert(property, { seed: 6, numRuns: 5 });
  });

  test.each([
    ['title rows', (rows) => [['The Autumn War'], [], ['Player', 'Sam keeps this'], ...rows]],
    ['a margin column', (rows) => rows.map((cells) => ['', ...cells])],
    ['reversed columns', (rows) => rows.map((cells) => cells.toReversed())],
    ['reversed rows', ([header, ...rows]) => [header, ...rows.toReversed()]],
    ['blank rows', (rows) => rows.flatMap((cells) => [cells, [], [' ']])],
    ['unticked checkboxes down to row 1,000', (rows) => [...rows, ...Array(1000 - rows.length).fill(['', false])]],
  ])('%s do no harm', (_, change) => {
    expect(ruling(everySheet(change))).toEqual(wanted);
  });

  test('a new battle goes under the last one, and not under the unticked checkboxes', () => {
    const start = marching(ruleset);
    const spare = start.Battles[0].map((header) => (header === 'Resolve' ? false : ''));
    const { workbook } = done(
      { ...start, Battles: [start.Battles[0], ...Array(999).fill(spare)] },
      { action: 'run-orders' },
    );
    expect(workbook.Battles[1][0]).toBe('B1');
  });

  test('a missing optional column is added to the right of the club’s own', () => {
    const own = withHeader(withHeader(clean, 'Battles', 'Status', 'Table'), 'Battles', 'Result', 'Photos');
    const { workbook } = done(own, RESOLVE);
    const typed = records(withoutRecords(own), 'Battles')[0];
    expect(workbook.Battles[0].slice(own.Battles[0].length).sort()).toEqual(['Result', 'Status']);
    expect(row(workbook, 'Battles', 'B1')).toMatchObject({ ...typed, Status: 'Resolved' });
  });

  test('a repeated header is refused, with both of its cells', () => {
    const [problem] = refused(withHeader(clean, 'Territories', 'Adjacent', 'owner '), RESOLVE);
    expect(problem).toMatch(/^Territories!C1: .*Owner is repeated.*B1/);
  });

  test('a missing required column is named', () => {
    const [problem] = refused(withHeader(clean, 'Territories', 'Owner', 'Boss'), RESOLVE);
    expect(problem).toMatch(/^Territories!\w1: .*no Owner column/);
  });

  test.each(['Campaign', 'Players', 'Territories', 'Battles'])('a missing %s tab is named', (tab) => {
    expect(refused(tables(clean, [tab]), RESOLVE)[0]).toContain(`no ${tab} tab`);
  });

  test('two tabs that could both be Players are refused', () => {
    expect(
      refused({ ...tables(clean, ['Players']), 'players ': clean.Players, ' Players': clean.Players }, RESOLVE)[0],
    ).toContain('could both be Players');
  });
});

test.each(['Adjacnet', 'Nieghbours', 'Neighbor', 'Boarders'])(
  'borders under the header %s are not read as no borders at all',
  (header) => {
    const [problem] = refused(withHeader(skirmish(BORDER_PRINCES), 'Territories', 'Adjacent', header), RESOLVE);
    expect(problem).toMatch(new RegExp(`^Territories!C1: .*"${header}".*Did you mean Adjacent`));
  },
);

test('a club’s own Turns column is not taken for a slip of Turn', () => {
  const { workbook } = done(withHeader(skirmish(BORDER_PRINCES), 'Battles', 'Turn', 'Turns'), RESOLVE);
  expect(row(workbook, 'Territories', FIELD).Owner).toBe('Red');
});
