import { type Cell, quote, sameCell } from '../tables/cell.js';
import { causeOf } from '../tables/failure.js';
import { checkbox, dropdown } from './cells/dropdowns.js';
import { AUTOMATIC, PLAIN_TEXT } from './cells/text.js';
import { cellsOf, Workbook } from './cells/workbook.js';
import { growTo, writeCells } from './cells/write.js';
import { withLock } from './store/lock.js';

const SCRATCH = 'Marchwarden self-test';
const TRICKY = [
  '3-5',
  '12/7',
  '007',
  'TRUE',
  '=Tower',
  '+1 Attack',
  '-',
  "'Eadbutt Hill",
  '50%',
  'May',
  'May 5',
  'Ash',
  '@all',
  'a\nb',
];

/** Gives what differs from what Marchwarden relies on, or nothing. Each trial has a row of the scratch sheet to itself. */
type Trial = (workbook: Workbook, tab: string, row: number) => string;

function mismatches(wanted: readonly Cell[], found: readonly Cell[] = []): string {
  const differs = (cell: Cell, i: number): boolean =>
    typeof cell !== typeof found[i] || !sameCell(cell, found[i] ?? '');
  return wanted
    .flatMap((cell, i) =>
      differs(cell, i) ? [`${quote(cell)} came back as the ${typeof found[i]} ${quote(found[i] ?? '')}`] : [],
    )
    .join('; ');
}

function roundTrip(cells: () => Cell[], ...formats: string[]): Trial {
  return (workbook, tab, row) => {
    const values = cells();
    const range = workbook.sheet(tab).getRange(row, 1, 1, values.length);
    for (const format of formats) range.setNumberFormat(format);
    writeCells(
      workbook,
      values.map((value, i) => ({ tab, row, column: i + 1, value })),
    );
    SpreadsheetApp.flush();
    const wasPlain = formats[formats.length - 1] === PLAIN_TEXT;
    if (range.getNumberFormats()[0]?.some((format) => (format === PLAIN_TEXT) !== wasPlain)) return 'a format changed';
    return range.getFormulas()[0]?.some(Boolean) ? 'text became a formula' : mismatches(values, cellsOf(range)[0]);
  };
}

const TRIALS: [fact: string, trial: Trial][] = [
  ['Names stay text in ordinary cells', roundTrip(() => TRICKY)],
  ['Names stay text in plain-text cells', roundTrip(() => TRICKY, PLAIN_TEXT)],
  [
    'The Log keeps numbers, ticks, dates and text apart',
    roundTrip(() => [3, '3', true, 'TRUE', 0.5, new Date(2020, 0, 2, 12)], PLAIN_TEXT, AUTOMATIC),
  ],
  [
    'One write can fill separate cells with the same text',
    (workbook, tab, row) => {
      writeCells(
        workbook,
        [1, 3].map((column) => ({ tab, row, column, value: '12/7' })),
      );
      return mismatches(['12/7', '', '12/7'], cellsOf(workbook.sheet(tab).getRange(row, 1, 1, 3))[0]);
    },
  ],
  [
    'Adding a checkbox keeps a tick',
    (workbook, tab, row) =>
      mismatches([true], cellsOf(workbook.sheet(tab).getRange(row, 1).setValue(true).setDataValidation(checkbox()))[0]),
  ],
  [
    'A dropdown that only warns lets other values in',
    (workbook, tab, row) => {
      const range = workbook
        .sheet(tab)
        .getRange(row, 1)
        .setDataValidation(dropdown(['Ash']))
        .setValue('Elm');
      SpreadsheetApp.flush();
      return mismatches(['Elm'], cellsOf(range)[0]);
    },
  ],
  [
    'A formula is seen, and its error is read as text',
    (workbook, tab, row) => {
      const range = workbook.sheet(tab).getRange(row, 1).setValue('=NOSUCHTHING()');
      return mismatches(['=NOSUCHTHING()', '#NAME?'], [range.getFormulas()[0]?.[0] ?? '', range.getValue()]);
    },
  ],
  [
    'A Log entry can be found by its number',
    (workbook, tab, row) => {
      const range = workbook.sheet(tab).getRange(row, 1).setNumberFormat(AUTOMATIC).setValue(12345);
      const finds = (text: string): boolean => !!range.createTextFinder(text).matchEntireCell(true).findNext();
      return mismatches([true, false], [finds('12345'), finds('1234')]);
    },
  ],
  [
    'Colours read back as they were set',
    (workbook, tab, row) =>
      mismatches(['#0072b2'], workbook.sheet(tab).getRange(row, 1).setBackground('#0072b2').getBackgrounds()[0]),
  ],
  [
    'Protection that only warns stops no write',
    (workbook, tab, row) => {
      workbook.sheet(tab).protect().setWarningOnly(true);
      return mismatches([true], [workbook.sheet(tab).getRange(row, 1).setValue(1).canEdit()]);
    },
  ],
  [
    'A full sheet can be given more rows',
    (workbook, tab) => {
      const sheet = workbook.sheet(tab);
      const row = sheet.getMaxRows() + 1;
      growTo(sheet, row, undefined);
      sheet.getRange(row, 1).setValue(1);
      return mismatches([row], [sheet.getLastRow()]);
    },
  ],
];

function tryAll(workbook: Workbook, tab: string): string[] {
  const outcomes = TRIALS.map(([fact, trial], i) => {
    try {
      const difference = trial(workbook, tab, i + 1);
      return difference ? `DIFFERENT: ${fact}. Here, ${difference}.` : `OK: ${fact}.`;
    } catch (error) {
      return `DIFFERENT: ${fact}. ${causeOf(error)}`;
    }
  });
  const failed = outcomes.filter((line) => !line.startsWith('OK')).length;
  const verdict = failed
    ? `${failed} of ${TRIALS.length} checks found Sheets behaving differently from what Marchwarden expects. Keep a copy of your campaign, and please send this text to the Marchwarden project.`
    : `All ${TRIALS.length} checks passed. The Marchwarden project would be glad to be sent this text.`;
  return [
    verdict,
    ...outcomes,
    `Locale: ${workbook.spreadsheet.getSpreadsheetLocale()}. The scratch sheet has been removed.`,
  ];
}

/** Tries, in a scratch sheet, the facts about Sheets that the add-on relies on and Google does not document. */
export function selfTest(): string[] {
  return withLock(() => {
    const workbook = new Workbook();
    let tab = SCRATCH;
    for (let n = 2; workbook.tabs.some((name) => name.toLowerCase() === tab.toLowerCase()); n++)
      tab = `${SCRATCH} ${n}`;
    const sheet = workbook.insertBehind(tab);
    try {
      return tryAll(workbook, tab);
    } finally {
      workbook.spreadsheet.deleteSheet(sheet);
      SpreadsheetApp.flush();
    }
  });
}
