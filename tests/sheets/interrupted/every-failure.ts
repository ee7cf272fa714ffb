import { afterAll, expect, test } from 'vitest';
import { fromWorkbook, toWorkbook } from '../../../src/stand-in/workbook.js';
import { records, tables } from '../../support/campaign.js';
import { execute } from '../../support/spreadsheet.js';
import { scenarios } from './scenarios.js';

const BUFFERS = ['kept', 'lost'];
export const lastWrite = (trace) => trace.findLastIndex((call) => /\.(set|insert|clear|flush|protect)/.test(call)) + 1;

/** The tables, without the header that a first End Turn gives History before it writes any row. */
function campaignIn(book) {
  const { History = [], Answers: _, ...rest } = tables(toWorkbook(book), ['Log', 'Map', 'Standings']);
  // A question's wording is brought up to date after the action, and nothing reads it.
  const answers = toWorkbook(book).Answers
    ? records(toWorkbook(book), 'Answers').map(({ Question, Note, Action, ...facts }) => facts)
    : [];
  return JSON.stringify([rest, History.slice(1), answers]);
}

const statesIn = (book) => [
  ...new Map(records(toWorkbook(book), 'Log').map(({ Entry, State }) => [`${Entry} ${State}`, State])).values(),
];

/** Kills `call` at each of its service calls in turn, and gives each different spreadsheet that is left. */
export function wrecks(book, call, argument, tally, lastCall) {
  const found = new Map();
  for (let at = 1; at <= lastCall; at++) {
    for (const buffered of BUFFERS) {
      const wreck = structuredClone(book);
      expect(() => execute(wreck, call, argument, { fail: { at, buffered }, now: () => 0 })).toThrow();
      found.set(JSON.stringify(toWorkbook(wreck)), wreck);
      tally.points++;
    }
  }
  return [...found.values()];
}

export function tryEveryFailure(ruleset, wanted = (_title) => true) {
  const tally = { points: 0 };
  afterAll(() => console.log(`${ruleset}: ${tally.points} failure points tried`));

  test.each(scenarios(ruleset).filter(({ title }) => wanted(title)))(
    '$title is whole or not at all, wherever it or its recovery dies',
    ({ workbook, command, answers }) => {
      const progress = { command, answers, confirmed: true, who: 'Test' };
      const start = fromWorkbook(workbook);
      const whole = structuredClone(start);
      const { result, trace } = execute(whole, 'advance', progress);
      expect(result.status).toBe('done');
      const [before, after] = [campaignIn(start), campaignIn(whole)];
      expect(after).not.toBe(before);
      const logged = statesIn(start);
      const endings = new Set();

      const expectSettled = (book) => {
        const states = statesIn(book).slice(logged.length).join();
        expect(['', 'Done', 'Abandoned']).toContain(states);
        expect(campaignIn(book)).toBe(states === 'Done' ? after : before);
        endings.add(states);
        return states;
      };
      const recovered = (wreck) => {
        const book = structuredClone(wreck);
        const checked = execute(book, 'check', null);
        expect(checked.result.problems).toEqual([]);
        // An action that was taken back can simply be done again.
        if (expectSettled(book) !== 'Done') {
          expect(execute(book, 'advance', progress).result.status).toBe('done');
          expect(campaignIn(book)).toBe(after);
        }
        return lastWrite(checked.trace);
      };

      const seen = new Set();
      for (const wreck of wrecks(start, 'advance', progress, tally, trace.length)) {
        for (const worse of wrecks(wreck, 'check', null, tally, recovered(wreck))) {
          const key = JSON.stringify(toWorkbook(worse));
          if (seen.size < seen.add(key).size) recovered(worse);
        }
      }
      expect([...endings].sort()).toEqual(['', 'Abandoned', 'Done']);

      // When only one call fails, the run lives to put things right, and must say which way it went.
      for (let at = 1; at <= trace.length; at++) {
        for (const buffered of BUFFERS) {
          const book = structuredClone(start);
          const { status } = execute(book, 'advance', progress, { fail: { at, buffered, mode: 'once' } }).result;
          expect(status).toBe(expectSettled(book) === 'Done' ? 'done' : 'refused');
          tally.points++;
        }
      }
    },
  );
}
