import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { done, playOut, RULESET_NAMES, tables } from '../support/campaign.js';
import { CHECK, RESOLVE, skirmish, UNDO } from '../support/skirmish.js';

const AWKWARD = [
  '',
  ' ',
  '\u00ad',
  ';',
  ',',
  '#REF!',
  '__proto__',
  'constructor',
  '=A1',
  "'",
  '(new row)',
  '{"a":1}',
  'null',
  'Pending',
  'a,'.repeat(3000),
];
const REQUESTS = [
  RESOLVE,
  CHECK,
  UNDO,
  ...['resolve', 'cancel', 'run-orders', 'end-turn'].map((action) => ({ action })),
];
const RUNS = { seed: 6, numRuns: 30 };

function expectNoCrash(workbook, request) {
  const reply = playOut(workbook, request);
  expect(['done', 'refused']).toContain(reply.status);
  if (reply.status === 'refused') expect(reply.problems).not.toEqual([]);
  for (const { cell } of reply.problems ?? []) expect(cell).toMatch(/^[A-Z]+[1-9]\d*$/);
  const told = [...(reply.summary ?? []), ...(reply.problems ?? []).map(({ message }) => message)];
  expect(told.join('\n')).not.toMatch(/stopped by an error|The error was|undefined|NaN|\[object/);
  return reply;
}

describe.each(RULESET_NAMES)('in %s', (ruleset) => {
  const open = skirmish(ruleset);
  const fought = done(open, RESOLVE).workbook;
  const cell = fc.oneof(
    { arbitrary: fc.constantFrom(...new Set(Object.values(tables(open, [])).flat(2))), weight: 4 },
    { arbitrary: fc.constantFrom(...AWKWARD), weight: 2 },
    fc.string({ unit: 'binary', maxLength: 6 }),
    fc.integer({ min: -2, max: 13 }),
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.boolean(),
    fc.date({ min: new Date(1899, 0), max: new Date(2100, 0), noInvalidDate: true }),
  );
  const request = fc.constantFrom(...REQUESTS);
  const tab = fc.constantFrom(...Object.keys(fought));
  const spoil = (workbook, edits) => {
    const copy = structuredClone(workbook);
    for (const [name, r, c, value] of edits) {
      const cells = copy[name]?.[r % copy[name].length];
      if (cells) cells[c % cells.length] = value;
    }
    return copy;
  };
  const edits = fc.array(fc.tuple(tab, fc.noBias(fc.nat(99)), fc.noBias(fc.nat(99)), cell), {
    minLength: 1,
    maxLength: 5,
  });

  test('any grid, under our header or none, gives tables or problems', () => {
    const grid = fc.array(fc.array(cell, { maxLength: 16 }), { maxLength: 6 });
    const property = fc.property(tab, grid, fc.boolean(), request, (name, rows, headed, asked) => {
      expectNoCrash({ ...open, Map: [], Standings: [], [name]: headed ? [fought[name][0], ...rows] : rows }, asked);
    });
    fc.assert(property, RUNS);
  });

  test('any edits to a campaign and its Log give a ruling or problems', () => {
    const property = fc.property(fc.constantFrom(open, fought), edits, request, (workbook, changes, asked) => {
      expectNoCrash({ ...spoil(workbook, changes), Map: [], Standings: [] }, asked);
    });
    fc.assert(property, RUNS);
  });

  test('a battle that goes through in spite of such edits can be undone exactly', () => {
    const property = fc.property(edits, (changes) => {
      const spoilt = spoil(open, changes);
      const reply = expectNoCrash(spoilt, RESOLVE);
      fc.pre(reply.status === 'done');
      const undone = done(reply.workbook, UNDO).workbook;
      // A header that the battle added stays, and Undo ignores the phone's columns.
      const phone = open.Battles[0].indexOf('Resolve');
      const bodies = ({ Battles, ...others }) =>
        Object.values(tables({ ...others, Battles: Battles.map((cells) => cells.slice(0, phone)) })).map((rows) =>
          // Nor is a Format that had to be written again taken back.
          rows.slice(1).filter((cells) => !cells.includes('Format')),
        );
      expect(bodies(undone)).toEqual(bodies(spoilt));
    });
    fc.assert(property, { ...RUNS, numRuns: RUNS.numRuns / 3 });
  });
});
