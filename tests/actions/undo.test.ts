import { describe, expect, test } from 'vitest';
import { places, war } from '../rules/border-princes/fixtures.js';
import { attack } from '../rules/numbers-game/fixtures.js';
import { cellOf, resolved, state } from '../rules/resolving.js';
import { done, edit, playOut, RULESET_NAMES, records, refused, row, sample } from '../support/campaign.js';

const UNDO = { action: 'undo' };
const undone = (workbook) => done(workbook, UNDO).workbook;

test('with nothing to undo, it is refused', () => {
  expect(refused(war(), UNDO).join()).toContain('nothing to undo');
});

test('an Undo is not itself undone', () => {
  expect(refused(undone(resolved(war())), UNDO).join()).toContain('nothing to undo');
});

test.each(RULESET_NAMES)('two battles of %s are taken back one at a time, the latest first', (ruleset) => {
  const start = sample(ruleset);
  const [first, second] = records(start, 'Battles').filter(({ Status }) => Status === 'Open');
  const middle = playOut(start, { action: 'resolve', battle: first.Battle }).workbook;
  const end = playOut(middle, { action: 'resolve', battle: second.Battle }).workbook;
  expect(row(end, 'Battles', second.Battle).Status).toBe('Resolved');
  expect(state(undone(end))).toEqual(state(middle));
  expect(state(undone(undone(end)))).toEqual(state(start));
});

test('a battle can be corrected, resolved again and undone again', () => {
  const corrected = edit(undone(resolved(war())), { 'Battles/B1': { 'Attacker VP': 900 } });
  const again = resolved(corrected);
  expect(places(again)['Blue 1']).toBe('');
  expect(state(undone(again))).toEqual(state(corrected));
});

test('the Log keeps its rows, and gains an entry', () => {
  const after = resolved(war());
  const [was, now] = [records(after, 'Log'), records(undone(after), 'Log')];
  expect(now.slice(0, was.length)).toEqual(was);
  expect(new Set(now.map(({ Entry }) => Entry)).size).toBe(2);
});

test('answers that were written to the row are cleared', () => {
  const before = attack({ pointsMoved: 31, apd: 20, aps: 8 });
  expect(state(undone(resolved(before, 'Standing Firm', '9')))).toEqual(state(before));
});

test('a name that was given to the battle is taken back', () => {
  const before = war({ battle: { name: '' } });
  const after = done(before, { action: 'resolve' }).workbook;
  expect(records(after, 'Battles')[0].Battle).not.toBe('');
  expect(state(undone(after))).toEqual(state(before));
});

test('a cell comes back as it was typed', () => {
  const before = war({
    land: { Ford: [' blue ', 'Hill'], Hill: ['Blue'] },
    banners: { 'Blue 1': { territory: 'FORD', fortified: 'x' } },
  });
  expect(state(undone(resolved(before)))).toEqual(state(before));
});

describe('after people have worked on the sheets', () => {
  test('rows are found by name, and columns by header', () => {
    const shuffled = (workbook) => {
      const [header, ...rows] = workbook.Banners;
      return { ...workbook, Banners: [header, ...rows.toReversed()].map((cells) => cells.toReversed()) };
    };
    expect(state(undone(shuffled(resolved(war()))))).toEqual(state(shuffled(war())));
  });

  test('their edits to other cells are kept', () => {
    const edits = { 'Banners/Blue 1': { Points: 1800 }, 'Territories/Moor': { Owner: 'Red' } };
    expect(state(undone(edit(resolved(war()), edits)))).toEqual(state(edit(war(), edits)));
  });

  test('an edit to a cell that the action changed is refused, with the value to put back', () => {
    const meddled = edit(resolved(war()), {
      'Banners/Blue 1': { Territory: 'Camp' },
      'Territories/Ford': { Owner: 'Gold' },
    });
    expect(refused(meddled, UNDO).toSorted()).toEqual([
      expect.stringMatching(`^${cellOf(meddled, 'Banners', 'Blue 1', 'Territory')}: .*Hill`),
      expect.stringMatching(`^${cellOf(meddled, 'Territories', 'Ford', 'Owner')}: .*Red`),
    ]);
  });

  test('a row that has been renamed is refused, by its old name', () => {
    expect(refused(edit(resolved(war()), { 'Banners/Blue 1': { Banner: 'Old Guard' } }), UNDO).join()).toContain(
      '"Blue 1"',
    );
  });

  test('a follow-up battle is cleared, and scores typed into it are shown and logged', () => {
    const before = war({ banners: { 'Blue 2': 'Ford' } });
    const after = resolved(before);
    const reply = done(
      edit(after, { [`Battles/${records(after, 'Battles')[1].Battle}`]: { 'Attacker VP': 777 } }),
      UNDO,
    );
    expect(state(reply.workbook)).toEqual(state(before));
    expect(reply.summary.join()).toContain('777');
    expect(records(reply.workbook, 'Log')).toContainEqual(
      expect.objectContaining({ Column: 'Attacker VP', Before: 777 }),
    );
  });
});
