import { expect, test } from 'vitest';
import { copyOf } from '../../../bench/measure.js';
import { fromWorkbook, toWorkbook } from '../../../src/stand-in/workbook.js';
import { row } from '../../support/campaign.js';
import { execute, scriptOf } from '../../support/spreadsheet.js';
import { END, game, league, play, UNDO } from '../../views/league.js';
import { loggedAs, recoveries, tryEveryFailure } from './every-failure.js';
import { singleFailures } from './wrecks.js';

const TURN_2 = play(league(), game('B1', 'Ann', 'Cy', 'Cedar'), END);
const EDITED = play(TURN_2, { 'Territories/Dale': { Owner: 'Bob' }, 'Players/Bob': { Purse: 7 } });
const RULING = { action: 'ruling', reason: 'Best painted.' };
const { 'Turn Records': _, ...UNRECORDED } = EDITED;

tryEveryFailure(
  'Edits by hand',
  [
    ['end-turn after edits by hand', EDITED, END],
    ['end-turn after edits by hand, with Turn Records deleted', UNRECORDED, END],
    [
      'a ruling from the form',
      EDITED,
      { ...RULING, changes: [{ sheet: 'Territories', row: 'Ash', column: 'Owner', value: 'Cy' }] },
    ],
    ['undo of a ruling', play(EDITED, RULING), UNDO],
  ].map(([title, workbook, command]) => ({ title, workbook, command, answers: [] })),
);

test('a ruling on edits by hand is logged whole or not at all, wherever it dies', () => {
  const take = (book, command, options = {}) =>
    execute(book, 'script', scriptOf(command), { now: () => 0, ...options });
  const whole = fromWorkbook(EDITED);
  const start = copyOf(whole);
  const { trace } = take(whole, RULING);
  expect(loggedAs(whole, 'Ruling')).toHaveLength(2);
  const endings = recoveries(start, (book, options) => take(book, RULING, options), { points: 0 }).map(
    ({ book, where }) => {
      const stands = loggedAs(book, 'Ruling').length > 0;
      if (!stands) take(book, RULING);
      expect(loggedAs(book, 'Ruling'), where).toEqual(loggedAs(whole, 'Ruling'));
      take(book, UNDO);
      expect([row(toWorkbook(book), 'Territories', 'Dale').Owner, loggedAs(book, 'Edit by Hand')], where).toEqual([
        'Dee',
        [],
      ]);
      return stands;
    },
  );
  expect(new Set(endings)).toEqual(new Set([true, false]));

  for (const fail of singleFailures(trace)) {
    const book = copyOf(start);
    const { status } = take(book, RULING, { fail }).result;
    expect(loggedAs(book, 'Ruling'), trace[fail.at - 1]).toEqual(status === 'done' ? loggedAs(whole, 'Ruling') : []);
  }
});
