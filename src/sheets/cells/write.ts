import { a1 } from '../../tables/cell.js';
import type { Write } from '../../tables/change.js';
import { groupBy } from '../../tables/collections.js';
import { causeOf, refuse } from '../../tables/problem.js';
import { decorate, post, requireFlush, tryWriting } from '../run/outbox.js';
import { boundsOf, rangeOf, writeBlocks } from './blocks.js';
import { AUTOMATIC, asText, formatsIn, isUnsafeInPlainText, PLAIN_TEXT, shielded } from './text.js';
import type { Sheet, Workbook } from './workbook.js';

const SPARE_ROWS = 100;

/** Reports differ on what writing past a sheet's edge does, so the sheet is made larger first. A 0 asks nothing of that side. */
export function growTo(workbook: Workbook, tab: string, rows: number, columns = 0): void {
  const height = rows ? workbook.size(tab, 'rows') : 0;
  const width = columns ? workbook.size(tab, 'columns') : 0;
  const [moreRows, moreColumns] = [rows - height, columns - width];
  if (moreRows <= 0 && moreColumns <= 0) return;
  const failure = tryWriting(() => {
    if (moreRows > 0) workbook.sheet(tab).insertRowsAfter(height, moreRows + SPARE_ROWS);
    if (moreColumns > 0) workbook.sheet(tab).insertColumnsAfter(width, moreColumns);
  });
  if (failure) {
    // It may have been the flush that failed.
    requireFlush();
    const fix = 'If it has a filter or is protected, lift that for now; or add rows at its foot yourself.';
    const message = `This sheet is full, and could not be made larger. ${fix} ${causeOf(failure.error)}`;
    refuse(tab, a1(height || 1, width || 1), message);
  }
  if (moreRows > 0) workbook.rememberSize(tab, 'rows', height + moreRows + SPARE_ROWS);
  if (moreColumns > 0) workbook.rememberSize(tab, 'columns', width + moreColumns);
}

export function makeRoom(workbook: Workbook, writes: readonly Write[]): void {
  for (const [tab, cells] of groupBy(writes, (write) => write.tab)) {
    const grid = workbook.read(tab);
    const { row, column, rows, columns } = boundsOf(cells);
    const [bottom, right] = [row + rows - 1, column + columns - 1];
    growTo(workbook, tab, bottom > grid.length ? bottom : 0, right > (grid[0]?.length ?? 0) ? right : 0);
  }
}

export function formatsOf(sheet: Sheet, writes: readonly Write[]): (write: Write) => string {
  const area = boundsOf(writes);
  const formats = formatsIn(rangeOf(sheet, area));
  return ({ row, column }) => formats[row - area.row]?.[column - area.column] ?? '';
}

function inPlainText(sheet: Sheet, writes: readonly Write[]): Write[] {
  if (!writes.length) return [];
  const formatOf = formatsOf(sheet, writes);
  return writes.filter((write) => formatOf(write) === PLAIN_TEXT);
}

/** The writes whose cells will be plain text when they are written, among those for which that matters. */
function stayingPlain(sheet: Sheet, writes: readonly Write[]): Write[] {
  const parsable = writes.filter(({ value }) => asText(value) !== value);
  const plain = inPlainText(sheet, parsable);
  const unsafe = plain.filter(({ value }) => isUnsafeInPlainText(value));
  if (!unsafe.length) return plain;
  const cells = sheet.getRangeList(unsafe.map(({ row, column }) => a1(row, column)));
  tryWriting(() => cells.setNumberFormat(AUTOMATIC));
  decorate(() => cells.setNumberFormat(PLAIN_TEXT));
  return inPlainText(sheet, plain);
}

/** Does the reading that these writes need, so that text stays text. What it gives writes any of them, and reads nothing. */
export function cellWriter(workbook: Workbook, writes: readonly Write[]): (some: readonly Write[]) => void {
  const sheets = new Map(
    [...groupBy(writes, ({ tab }) => tab)].map(([tab, cells]) => {
      const sheet = workbook.sheet(tab);
      const repeats = new Set(cells.map(({ value }) => value)).size < cells.length;
      const filtered = repeats && !workbook.isNew(tab) && sheet.getFilter() !== null;
      return [tab, { sheet, filtered, plain: new Set(stayingPlain(sheet, cells)) }];
    }),
  );
  return (some) => {
    const byTab = groupBy(some, ({ tab }) => tab);
    for (const [tab, { sheet, filtered, plain }] of sheets) {
      const safe = (write: Write): Write => ({ ...write, value: (plain.has(write) ? shielded : asText)(write.value) });
      writeBlocks(sheet, (byTab.get(tab) ?? []).map(safe), filtered);
    }
    workbook.remember(some);
  };
}

/** The cells are written when the outbox is sent, those in `last` after the rest. They read as written from now on. */
export function postCells(
  workbook: Workbook,
  writes: readonly Write[],
  lastLook?: () => void,
  last: readonly Write[][] = [],
): void {
  if (!writes.length) return;
  workbook.remember(writes);
  post(() => {
    const write = cellWriter(workbook, writes);
    lastLook?.();
    const later = new Set(last.flat());
    return () => [writes.filter((one) => !later.has(one)), ...last].forEach(write);
  });
}
