// A campaign stored by any release must open in every later one. These files are never edited or remade.
import { describe, expect, test } from 'vitest';
import { RULESETS } from '../../src/rules/rulesets.js';
import { done, playOut, run } from '../support/built.js';
import { edit, records, row } from '../support/campaign.js';
import { standings } from '../support/club.js';
import { FROZEN, thaw } from './thaw.js';

const UNDO = { action: 'undo' };
const isOpen = ({ Status }) => Status === 'Open' || Status === 'Postponed';
const PHONE = ['Resolve', 'Question', 'Answer'];

/** Each cell that `earlier` has is where it was, whatever columns have been added. */
function expectCells(workbook, earlier) {
  for (const sheet of ['Players', 'Territories', 'Banners', 'Orders', 'Battles'].filter(
    (name) => earlier[name]?.length,
  )) {
    const headers = earlier[sheet][0];
    const old = (rows) =>
      rows.map((cells) => headers.map((header, i) => (PHONE.includes(header) ? '' : (cells[i] ?? ''))));
    const cellsOf = (book) => records({ rows: [headers, ...old(book[sheet].slice(1))] }, 'rows');
    expect(cellsOf(workbook), sheet).toEqual(cellsOf(earlier));
  }
}

test.each([1, 2])('each ruleset has a frozen workbook of format %i', (format) => {
  const books = FROZEN.filter((name) => name.startsWith(`format-${format}-`)).map((name) => thaw(name).workbook);
  expect(new Set(books.map((book) => row(book, 'Campaign', 'Format').Value))).toEqual(new Set([format]));
  expect(new Set(books.map((book) => row(book, 'Campaign', 'Ruleset').Value))).toEqual(
    new Set(RULESETS.filter(({ firstFormat = 1 }) => firstFormat <= format).map(({ name }) => name)),
  );
});

describe.each(FROZEN)('%s', (file) => {
  const { workbook, beforeItsLog } = thaw(file);
  const { Battle: battle } = records(workbook, 'Battles').findLast(isOpen);
  const playOn = () => playOut(workbook, { action: 'cancel', battle });

  test('opens with no problem or warning, and is left as it is', () => {
    expect(done(workbook, { action: 'check' })).toMatchObject({ warnings: [], calls: { writes: 0 } });
  });

  test('keeps its standings, in today’s format', () => {
    const upgraded = playOn().workbook;
    // The changelog's step for a club that wants razed land to go on scoring.
    const isPrinces = row(workbook, 'Campaign', 'Ruleset').Value === 'Border Princes';
    const back = done(
      edit(upgraded, isPrinces ? { 'Campaign/Razed land scores': { Value: 'yes' } } : {}),
      UNDO,
    ).workbook;
    expect(row(back, 'Campaign', 'Format').Value).toBe(3);
    // A later release may add figures, but no players.
    expect(standings(back)).toMatchObject(standings(workbook));
    expect(Object.keys(standings(back))).toEqual(Object.keys(standings(workbook)));
    expect(done(back, { action: 'check' }).warnings).toEqual([]);
  });

  test('plays on, redraws its own Map, and undoes that', () => {
    const scored = records(workbook, 'Battles').find(
      (open) => isOpen(open) && (open['Attacker VP'] || open['Attacker Score'] || open.APD || open.Winner),
    );
    const played = scored ? playOut(workbook, { action: 'resolve', battle: scored.Battle }) : playOn();
    expect(played.status).toBe('done');
    expect(played.workbook.Map).not.toEqual(workbook.Map);
    expectCells(done(played.workbook, UNDO).workbook, workbook);
  });

  test('undoes every action in its Log, back to where it began', () => {
    let reply = playOn();
    while (reply.status === 'done') reply = run(reply.workbook, UNDO);
    expect(reply.problems).toMatchObject([{ message: expect.stringContaining('nothing to undo') }]);
    expectCells(reply.workbook, beforeItsLog);
    expect(done(reply.workbook, { action: 'check' }).warnings).toEqual([]);
    expect(
      records(reply.workbook, 'Battles').filter(({ Status, Verdict }) => (Status === 'Open') === !!Verdict),
    ).toEqual([]);
  });
});
