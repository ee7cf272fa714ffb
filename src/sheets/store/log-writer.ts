import type { Loggable } from '../../actions/log/entry.js';
import { LogReader } from '../../actions/log/reader.js';
import { LOG_TABLE, type LogKey, rowsOf, type State } from '../../actions/log/rows.js';
import { type LogSheet, Tail } from '../../actions/log/tail.js';
import { a1, type Cell } from '../../tables/cell.js';
import type { Write } from '../../tables/change.js';
import { findTab, type Layout } from '../../tables/layout.js';
import { refuse } from '../../tables/problem.js';
import { blocksOf, rangeOf, writeBlocks } from '../cells/blocks.js';
import { formatHeader } from '../cells/format.js';
import { PROTECTED } from '../cells/guards.js';
import { AUTOMATIC } from '../cells/text.js';
import { cellsOf, type Sheet, type Workbook } from '../cells/workbook.js';
import { growTo } from '../cells/write.js';

const WHEN_FORMAT = 'yyyy-mm-dd hh:mm';

function logSheet(sheet: Sheet, tab: string): LogSheet {
  const lastRow = sheet.getLastRow();
  const width = lastRow ? sheet.getLastColumn() : 0;
  return {
    tab,
    lastRow,
    width,
    read: (top, rows) => cellsOf(sheet.getRange(top, 1, rows, width)),
    // Sheets does this search itself, and sends back no cells.
    has: (column, text) =>
      !!sheet.getRange(1, column, lastRow, 1).createTextFinder(text).matchEntireCell(true).findNext(),
  };
}

export function readLog(workbook: Workbook): LogReader {
  return new LogReader(workbook, (tab) => logSheet(workbook.sheet(tab), tab));
}

/** The State cells of one entry. */
export type StateCells = Omit<Write, 'value'>[];

export function stateCellsOf(tail: Tail, entry: number): StateCells {
  const { tab, places } = tail.layout;
  return tail.rowsOf(entry).map(({ place }) => ({ tab, row: place, column: places.get('state') as number }));
}

export function markEntry(workbook: Workbook, cells: StateCells, state: State): void {
  writeBlocks(
    workbook.sheet(cells[0]?.tab ?? ''),
    cells.map((cell) => ({ ...cell, value: state })),
  );
  SpreadsheetApp.flush();
}

/** In automatic format, with an apostrophe on every string, Before and After keep their types. */
function typed(cell: Cell): Cell {
  return typeof cell === 'string' && cell !== '' ? `'${cell}` : cell;
}

/** Gives a missing or blank Log its header and its look. */
export function makeLog(workbook: Workbook): Tail {
  const tab = findTab(workbook.tabs, LOG_TABLE.sheet);
  const sheet = tab === undefined ? workbook.insertBehind(LOG_TABLE.sheet) : workbook.sheet(tab);
  const headers = Object.values(LOG_TABLE.columns).map(({ header }) => header);
  if (tab !== undefined && !sheet.getRange(1, 1).canEdit()) refuse(tab, 'A1', PROTECTED);
  growTo(sheet, undefined, headers.length);
  sheet.getRange(1, 1, 1, headers.length).setValues([headers]);
  const tail = new Tail(logSheet(sheet, tab ?? LOG_TABLE.sheet));
  formatLog(sheet, tail.layout);
  return tail;
}

/** Writes the plan as a Pending entry, ahead of the changes themselves. */
export function appendEntry(workbook: Workbook, found: Tail | undefined, plan: Loggable, who: string): StateCells {
  const tail = found?.layout.places.size ? found : makeLog(workbook);
  const { tab, headerRow } = tail.layout;
  const sheet = workbook.sheet(tab);
  const places = new Map(tail.layout.places);
  const rows = rowsOf(plan, { name: (tail.latest() ?? 0) + 1, when: new Date(), who });
  // Until the upgrade is done, a record's name may be on a column of the club's.
  const needed = (key: string): boolean => !!plan.recording || LOG_TABLE.columns[key as LogKey].holds !== 'record';
  for (const key of places.keys()) if (!needed(key)) places.delete(key);
  const headers = Object.entries(LOG_TABLE.columns)
    .filter(([key]) => !places.has(key) && needed(key))
    .map(([key, { header }], i): Write => {
      places.set(key, tail.width + i + 1);
      return { tab, row: headerRow, column: tail.width + i + 1, value: header };
    });

  const top = Math.max(tail.lastRow, headerRow) + 1;

  const cells = rows.flatMap((row, i) =>
    [...places].map(([key, column]) => ({ tab, row: top + i, column, value: typed(row[key as LogKey]) })),
  );
  if (!sheet.getRange(top - 1, 1).canEdit()) refuse(tab, a1(top - 1, 1), PROTECTED);
  growTo(sheet, top + rows.length - 1, headers.length ? tail.width + headers.length : undefined);
  writeBlocks(sheet, headers);

  // An entry counts only once it has its number, so the block that holds the number goes last.
  const numbered = (column: number, columns: number): number =>
    Number(column <= (places.get('name') ?? 0) && (places.get('name') ?? 0) < column + columns);
  for (const block of blocksOf(cells).sort((a, b) => numbered(a.column, a.columns) - numbered(b.column, b.columns))) {
    const formats = block.values.map((row) =>
      row.map((_, i) => (block.column + i === places.get('when') ? WHEN_FORMAT : AUTOMATIC)),
    );
    rangeOf(sheet, block).setNumberFormats(formats).setValues(block.values);
  }
  SpreadsheetApp.flush();
  return rows.map((_, i) => ({ tab, row: top + i, column: places.get('state') as number }));
}

/** Its protection only warns, so that it stops no action, whoever takes it. */
export function formatLog(sheet: Sheet, layout: Layout): void {
  formatHeader({ sheet, spec: LOG_TABLE, layout, grid: [] });
  sheet.getRange(1, 1, sheet.getMaxRows(), Math.max(...layout.places.values())).setHorizontalAlignment('left');
  if (sheet.getProtections(SpreadsheetApp.ProtectionType.SHEET).length) return;
  sheet.protect().setDescription('Marchwarden writes this sheet, and Undo reads it.').setWarningOnly(true);
}
