import { describe, expect, test } from 'vitest';
import { toWorkbook } from '../../src/stand-in/workbook.js';
import { done, refused } from '../support/built.js';
import { RULESET_NAMES, records, tables } from '../support/campaign.js';
import { interrupted } from '../support/interrupting.js';
import {
  BORDER_PRINCES,
  CHECK,
  entries,
  expectSameTables,
  RESOLVE,
  skirmish,
  UNDO,
  withTab,
} from '../support/skirmish.js';

const HEADER = done(skirmish(BORDER_PRINCES), RESOLVE).workbook.Log[0];
const withLog = (workbook, change) => ({ ...workbook, Log: change(structuredClone(workbook.Log)) });

/** A Log of `length` earlier entries of three rows each. */
function history(length) {
  const rows = Array.from({ length: 3 * length }, (_, i) => {
    const Entry = Math.floor(i / 3) + 1;
    const old = {
      Entry,
      When: new Date(2020, 0, Entry),
      Who: ['Menu', 'Phone'][Entry % 2],
      Turn: 1,
      Action: 'Run Orders',
    };
    const change = { Sheet: ['Orders', 'Territories', 'Banners'][i % 3], Row: `Old ${i % 7}`, Column: 'Status' };
    return { ...old, ...change, Before: i % 5, After: 'Done', Why: `Reason ${i % 11}.`, State: 'Done', Rows: 3 };
  });
  return [HEADER, ...rows.map((row) => HEADER.map((header) => row[header] ?? ''))];
}

/** As Sheets sorts: numbers before text, and blanks last either way. */
function sortedBy([header, ...rows], column, direction) {
  const compare = (a, b) => {
    if (a === '' || b === '') return Number(a === '') - Number(b === '');
    return direction * (Number(typeof a === 'string') - Number(typeof b === 'string') || (a < b ? -1 : Number(a > b)));
  };
  const at = header.indexOf(column);
  return [header, ...rows.toSorted((a, b) => compare(a[at], b[at]))];
}

describe.each([2, 60])('a Log of %i entries', (length) => {
  const start = { ...skirmish(BORDER_PRINCES), Log: history(length) };
  const fought = done(start, RESOLVE).workbook;
  const ended = done(fought, { action: 'end-turn' }).workbook;
  const pending = toWorkbook(interrupted(start, 'last'));

  describe.each(
    HEADER.flatMap((column) => [
      [column, 1],
      [column, -1],
    ]),
  )('sorted by %s in direction %i', (column, direction) => {
    const sorted = (workbook) => withLog(workbook, (rows) => sortedBy(rows, column, direction));

    test('is undone latest first, under new numbers', () => {
      const twice = done(sorted(done(sorted(ended), UNDO).workbook), UNDO).workbook;
      expectSameTables(twice, start);
      expect(entries(twice).slice(length)).toEqual([
        'Resolve Battle: Done',
        'End Turn: Done',
        'Undo: Done',
        'Undo: Done',
      ]);
    });

    test('still gives up its Pending entry', () => {
      const { workbook } = done(sorted(pending), RESOLVE);
      expectSameTables(workbook, fought);
      expect(entries(workbook).slice(length)).toEqual(['Resolve Battle: Abandoned', 'Resolve Battle: Done']);
    });
  });

  test.each([
    ['its oldest rows deleted', (rows) => rows.toSpliced(1, 4)],
    ['title rows and a margin', (rows) => [['Keep out'], [], ...rows.map((cells) => ['', ...cells])]],
    ['its columns reversed', (rows) => rows.map((cells) => cells.toReversed())],
    ['blank rows and a remark', (rows) => [...rows.flatMap((cells) => [cells, []]), ['Good game!']]],
    [
      'checkboxes to row 1,000',
      (rows) => Array.from({ length: 1000 }, (_, i) => [i ? false : 'Seen', ...(rows[i] ?? [])]),
    ],
    ['its numbers turned to text', (rows) => rows.map(([entry, ...cells]) => [String(entry), ...cells])],
    [
      'its reasons rewritten',
      (rows) => rows.map((cells, i) => (i ? cells.with(HEADER.indexOf('Why'), 'Luck') : cells)),
    ],
  ])('with %s still undoes and recovers', (_, change) => {
    expectSameTables(done(withLog(fought, change), UNDO).workbook, start);
    expectSameTables(done(withLog(pending, change), RESOLVE).workbook, fought);
  });

  const lastRow = (column, value) => (rows) => rows.with(-1, rows.at(-1).with(HEADER.indexOf(column), value));

  test.each([
    ['a row deleted', (rows) => rows.slice(0, -1)],
    ['a row copied', (rows) => [...rows, rows.at(-1)]],
    ['a number rubbed out', lastRow('Entry', '')],
    ['a number changed', lastRow('Entry', 999)],
    ['a sheet changed', lastRow('Sheet', 'Elsewhere')],
    ['a column changed', lastRow('Column', 'Mood')],
  ])('with %s in its latest entry undoes no part of it, and says why', (_, change) => {
    expect(refused(withLog(fought, change), UNDO)[0]).toMatch(/^Log!.*edited/);
    expect(done(withLog(fought, change), { action: 'end-turn' }).status).toBe('done');
  });

  test('with a Pending entry that has lost a row stops every action, and offers a way on', () => {
    const [problem] = refused(
      withLog(pending, (rows) => rows.slice(0, -1)),
      RESOLVE,
    );
    expect(problem).toMatch(/^Log!.*edited.*add an empty one named Log/);
  });

  test.each(['Sheet', 'Column'])('with the %s of a Pending entry edited offers the same way on', (column) => {
    expect(refused(withLog(pending, lastRow(column, 'Other')), RESOLVE)[0]).toMatch(
      /^Log!.*add an empty one named Log/,
    );
  });

  test('with a required column deleted is named, and no battle goes unlogged', () => {
    const cut = withLog(start, (rows) => rows.map((cells) => cells.toSpliced(HEADER.indexOf('Before'), 1)));
    expect(refused(cut, RESOLVE)[0]).toMatch(/^Log!.*no Before column/);
  });
});

describe.each(RULESET_NAMES)('in %s', (ruleset) => {
  const start = { ...skirmish(ruleset), Log: history(2) };
  const fought = done(start, RESOLVE).workbook;

  test.each([
    ['deleted', (workbook) => tables(workbook)],
    ['emptied', (workbook) => ({ ...workbook, Log: [] })],
    ['cut down to its header', (workbook) => ({ ...workbook, Log: [HEADER] })],
  ])('a Log that is %s has nothing to undo, and is begun again', (_, change) => {
    expect(refused(change(fought), UNDO)[0]).toContain('nothing to undo');
    const { workbook } = done(change(start), RESOLVE);
    expect(entries(workbook)).toEqual(['Resolve Battle: Done']);
    expectSameTables(workbook, fought);
  });

  test.each([
    ['no title', (rows) => rows],
    ['a title', (rows) => [['The Chronicle'], [], ...rows]],
  ])('a renamed Log with %s and a half-written battle is asked for, and the battle is then put right', (_, change) => {
    const renamed = withTab(withLog(toWorkbook(interrupted(start, 'last')), change), 'Log', 'Chronicle');
    expect(refused(renamed, { action: 'end-turn' })[0]).toMatch(/^Chronicle!.*Rename it to Log/);
    expectSameTables(done(withTab(renamed, 'Chronicle', 'Log'), CHECK).workbook, start);
  });

  test('an empty Log beside the renamed one starts afresh, and leaves that one alone', () => {
    const { workbook } = done({ ...withTab(start, 'Log', 'Chronicle'), Log: [] }, RESOLVE);
    expect(records(workbook, 'Chronicle')).toEqual(records(start, 'Log'));
    expect(entries(workbook)).toEqual(['Resolve Battle: Done']);
  });
});
