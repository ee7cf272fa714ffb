import { expect, test } from 'vitest';
import { fromWorkbook, toWorkbook } from '../../../src/stand-in/workbook.js';
import { FROZEN, thaw } from '../../frozen/thaw.js';
import { records, tables } from '../../support/campaign.js';
import { entries } from '../../support/skirmish.js';
import { execute } from '../../support/spreadsheet.js';
import { lastWrite, wrecks } from './every-failure.js';

const RENAME = {
  command: { action: 'rename', from: 'Nowhere', to: 'Somewhere' },
  answers: [],
  confirmed: true,
  who: 'Test',
};

/** Answers are compared by what they say, since a row may be written under another Id. */
function campaignIn(book) {
  const { Answers, ...sheets } = tables(toWorkbook(book), ['Log', 'Map', 'Standings']);
  const answers = records({ Answers }, 'Answers').map(({ For, Key, Answer }) => `${For} ${Key} ${Answer}`);
  return { sheets, answers: answers.sort() };
}

test.each(FROZEN.filter((file) => file.startsWith('format-1-')))(
  'the upgrade of %s is finished, wherever it or its recovery dies',
  (file) => {
    const { Map: _map, Standings: _standings, ...workbook } = thaw(file).workbook;
    workbook.Territories.push(
      workbook.Territories[0].map((header) => ({ Territory: 'Nowhere', X: 40, Y: 40 })[header] ?? ''),
    );
    const start = fromWorkbook(workbook);
    const whole = structuredClone(start);
    const { result, trace } = execute(whole, 'advance', RENAME);
    expect(result.status).toBe('done');
    const wanted = campaignIn(whole);
    const underWay = wanted.answers.length
      ? [{ action: 'run-orders' }, ...['B3', 'B4'].map((battle) => ({ action: 'resolve', battle }))]
      : [];

    const finish = (wreck) => {
      const book = structuredClone(wreck);
      const checked = execute(book, 'check', null);
      expect(checked.result.problems).toEqual([]);
      if (!entries(toWorkbook(book)).slice(entries(workbook).length).includes('Rename: Done'))
        expect(execute(book, 'advance', RENAME).result.status).toBe('done');
      // An answer gets its key when its action is next run.
      for (const command of underWay)
        execute(book, 'advance', { command, answers: [], keeping: 'recall', who: 'Test' });
      expect(campaignIn(book)).toEqual(wanted);
      expect(entries(toWorkbook(book)).filter((entry) => entry.startsWith('Upgrade'))).toEqual(['Upgrade: Done']);
      return lastWrite(checked.trace);
    };
    const tally = { points: 0 };
    const seen = new Set();
    for (const wreck of wrecks(start, 'advance', RENAME, tally, trace.length)) {
      for (const worse of wrecks(wreck, 'check', null, tally, finish(wreck))) {
        if (seen.size < seen.add(JSON.stringify(toWorkbook(worse))).size) finish(worse);
      }
    }
    console.log(`Upgrade of ${file}: ${tally.points} failure points tried`);
  },
);
