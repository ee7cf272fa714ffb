import { describe, expect, test } from 'vitest';
import { toWorkbook } from '../../src/stand-in/workbook.js';
import { done, refused } from '../support/built.js';
import { edit, RULESET_NAMES, row } from '../support/campaign.js';
import { interrupted } from '../support/interrupting.js';
import {
  CHECK,
  entries,
  expectSameTables,
  FIELD,
  holderColumn,
  marching,
  RESOLVE,
  scoreColumn,
  skirmish,
  spot,
  UNDO,
} from '../support/skirmish.js';
import { open } from '../support/spreadsheet.js';

describe.each(RULESET_NAMES)('in %s', (ruleset) => {
  const start = skirmish(ruleset);
  const fought = done(start, RESOLVE).workbook;
  const holder = holderColumn(ruleset);
  const greenHolds = { [`Territories/${FIELD}`]: { [holder]: 'Green' } };
  const wreck = (before, workbook = start, command = RESOLVE) => toWorkbook(interrupted(workbook, before, command));

  describe.each([
    ['a battle that had written nothing', () => wreck('first'), start, fought],
    ['a battle that had written all but its last cells', () => wreck('last'), start, fought],
    ['a battle that had written every cell', () => wreck('none'), start, fought],
    ['an undo that had written nothing', () => wreck('first', fought, UNDO), fought, start],
    ['an undo that had written every cell', () => wreck('none', fought, UNDO), fought, start],
  ])('after %s', (_, left, before, after) => {
    // Either way is right, if the Log agrees.
    const whole = (workbook) => ({ Abandoned: before, Done: after })[entries(workbook).at(-1).split(': ')[1]];

    test('an edit to one of its cells is kept and named once, and the rest is made whole', () => {
      const { workbook, summary } = done(edit(left(), greenHolds), CHECK);
      expectSameTables(workbook, edit(whole(workbook), greenHolds));
      const { cell } = spot(start, 'Territories', FIELD, holder);
      expect(summary.join('\n')).toMatch(
        new RegExp(`interrupted.*Territories, cell ${cell}: .*"Green".*carry on`, 's'),
      );
      expect(done(workbook, CHECK).summary.join()).not.toContain('interrupted');
    });

    test('an edit to another cell is kept without remark, though the sheets have been sorted too', () => {
      const moved = (workbook) => {
        const {
          Territories: [header, ...rows],
          ...others
        } = edit(workbook, { 'Territories/Elm': { Value: 9 } });
        return { ...others, Territories: [header, ...rows.reverse()].map((cells) => ['', ...cells]) };
      };
      const { workbook, summary } = done(moved(left()), CHECK);
      expectSameTables(workbook, moved(whole(workbook)));
      expect(summary.join()).not.toContain('edited');
    });
  });

  test('the menu tells of the edit, and goes on to the battle', () => {
    const sheet = open(edit(wreck('last'), { 'Battles/B1': { Result: 'Great game' } }));
    const [notice] = sheet.use('Resolve Battle', 'OK');
    expect(notice.text).toContain('Result of B1 has been edited');
    expect(row(sheet.values(), 'Battles', 'B1').Status).toBe('Resolved');
  });

  test('a score that is corrected meanwhile is the one that counts', () => {
    const corrected = { 'Battles/B1': { [scoreColumn(ruleset)]: 1234 } };
    expectSameTables(
      done(edit(wreck('last'), corrected), RESOLVE).workbook,
      done(edit(start, corrected), RESOLVE).workbook,
    );
  });

  test('an undo of a finished action names the edited cell, and the value to put back', () => {
    const { workbook } = done(edit(wreck('none'), greenHolds), CHECK);
    expect(refused(workbook, UNDO)[0]).toContain('Put "Red" back');
  });

  test('a row that is renamed meanwhile is named, with what its cells should hold', () => {
    const unnamed = edit(start, { 'Battles/B1': { Battle: '' } });
    const left = wreck('none', unnamed, { action: 'resolve' });
    const sheet = open(edit(left, { 'Battles/B1': { Battle: 'The big one' } }));
    expect(sheet.use('Check Campaign')[0].text).toMatch(/no longer has a row named "B1".*Status should be "Open"/);
  });

  test('a row that cannot be found to take back is named, with what its cells should hold', () => {
    const sheet = open(edit(wreck('first'), { 'Battles/B1': { Battle: 'The big one' } }));
    expect(sheet.use('Check Campaign')[0].text).toMatch(/no longer has a row named "B1".*Status should be "Open"/);
  });

  test('a new row that the action never began is not reported missing', () => {
    const { summary } = done(wreck('first', marching(ruleset), { action: 'run-orders' }), CHECK);
    expect(summary.join()).toContain('taken back');
    expect(summary.join()).not.toContain('no longer');
  });
});
