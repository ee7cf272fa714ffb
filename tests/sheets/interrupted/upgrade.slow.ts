import { expect, test } from 'vitest';
import { fromWorkbook, toWorkbook } from '../../../src/stand-in/workbook.js';
import { FROZEN, thaw } from '../../frozen/thaw.js';
import { records, tables } from '../../support/campaign.js';
import { entries } from '../../support/skirmish.js';
import { execute, press, scriptOf } from '../../support/spreadsheet.js';
import { recoveries } from './every-failure.js';

const rename = (book, options) =>
  execute(book, 'script', scriptOf({ action: 'rename', from: 'Nowhere', to: 'Somewhere' }), {
    now: () => 0,
    ...options,
  });

/** Answers are compared by what they say, since a row may be written under another Id. */
function campaignIn(book) {
  const { Answers, ...sheets } = tables(toWorkbook(book), ['Log', 'Map', 'Standings', 'This Turn']);
  const answers = records({ Answers }, 'Answers').map(({ For, Key, Answer }) => `${For} ${Key} ${Answer}`);
  return { sheets, answers: answers.sort(), turns: records(toWorkbook(book), 'Turn Records') };
}

test.each([...FROZEN.filter((file) => file.startsWith('format-1-')), 'format-2-club-rules-season.json'])(
  'the upgrade of %s is finished, wherever it or its recovery dies',
  (file) => {
    const { Map: _map, Standings: _standings, ...workbook } = thaw(file).workbook;
    workbook.Territories.push(
      workbook.Territories[0].map((header) => ({ Territory: 'Nowhere', X: 40, Y: 40 })[header] ?? ''),
    );
    if (file.startsWith('format-2-')) workbook['Turn Records'] = [['The club’s own']];
    const start = fromWorkbook(workbook);
    const whole = structuredClone(start);
    expect(rename(whole).result.status).toBe('done');
    const wanted = campaignIn(whole);
    const underWay =
      file.startsWith('format-1-') && wanted.answers.length
        ? [{ action: 'run-orders' }, ...['B3', 'B4'].map((battle) => ({ action: 'resolve', battle }))]
        : [];

    const tally = { points: 0 };
    for (const { book, where } of recoveries(start, rename, tally)) {
      if (!entries(toWorkbook(book)).slice(entries(workbook).length).includes('Rename: Done'))
        expect(rename(book).result.status, where).toBe('done');
      // An answer gets its key when its action is next run.
      for (const command of underWay) press(book, { command });
      expect(campaignIn(book), where).toEqual(wanted);
      expect(
        entries(toWorkbook(book))
          .slice(entries(workbook).length)
          .filter((entry) => !entry.startsWith('Rename')),
      ).toEqual(['Upgrade: Done']);
    }
    console.log(`Upgrade of ${file}: ${tally.points} failure points tried`);
  },
);
