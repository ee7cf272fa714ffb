import { a1 } from '../../tables/cell.js';
import type { Write } from '../../tables/change.js';
import { groupBy } from '../../tables/collections.js';
import { causeOf } from '../../tables/failure.js';
import { refuse } from '../../tables/problem.js';
import { boundsOf, rangeOf, writeBlocks } from './blocks.js';
import { AUTOMATIC, asText, isUnsafeInPlainText, PLAIN_TEXT } from './text.js';
import type { Sheet, Workbook } from './workbook.js';

const SPARE_ROWS = 100;

/** Reports differ on what writing past a sheet's edge does, so the sheet is made larger first. */
export function growTo(sheet: Sheet, rows: number | undefined, columns: number | undefined): void {
  const height = rows ? sheet.getMaxRows() : 0;
  const width = columns ? sheet.getMaxColumns() : 0;
  if ((rows ?? 0) <= height && (columns ?? 0) <= width) return;
  try {
    if (rows && rows > height) sheet.insertRowsAfter(height, rows - height + SPARE_ROWS);
    if (columns && columns > width) sheet.insertColumnsAfter(width, columns - width);
  } catch (error) {
    const fix = 'If it has a filter or is protected, lift that for now; or add rows at its foot yourself.';
    refuse(
      sheet.getName(),
      a1(height || 1, width || 1),
      `This sheet is full, and could not be made larger. ${fix} ${causeOf(error)}`,
    );
  }
}

export function makeRoom(workbook: Workbook, writes: readonly Write[]): void {
  for (const [tab, cells] of groupBy(writes, (write) => write.tab)) {
    const grid = workbook.read(tab);
    const { row, column, rows, columns } = boundsOf(cells);
    const [bottom, right] = [row + rows - 1, column + columns - 1];
    growTo(
      workbook.sheet(tab),
      bottom > grid.length ? bottom : undefined,
      right > (grid[0]?.length ?? 0) ? right : undefined,
    );
  }
}

/** The writes whose cells are formatted as plain text, among those for which that matters. */
function inPlainText(sheet: Sheet, writes: readonly Write[]): Set<Write> {
  const doubtful = writes.filter(({ value }) => asText(value) !== value);
  if (!doubtful.length) return new Set();
  const area = boundsOf(doubtful);
  const formats = rangeOf(sheet, area).getNumberFormats();
  return new Set(doubtful.filter(({ row, column }) => formats[row - area.row]?.[column - area.column] === PLAIN_TEXT));
}

/** Writes just these cells, so that text stays text and every format ends as it was. */
export function writeCells(workbook: Workbook, writes: readonly Write[]): void {
  for (const [tab, cells] of groupBy(writes, (write) => write.tab)) {
    const sheet = workbook.sheet(tab);
    const plain = inPlainText(sheet, cells);
    const unsafe = [...plain].filter(({ value }) => isUnsafeInPlainText(value));
    const reformatted = unsafe.length
      ? sheet.getRangeList(unsafe.map(({ row, column }) => a1(row, column)))
      : undefined;
    for (const write of unsafe) plain.delete(write);

    reformatted?.setNumberFormat(AUTOMATIC);
    writeBlocks(
      sheet,
      cells.map((write) => (plain.has(write) ? write : { ...write, value: asText(write.value) })),
    );
    reformatted?.setNumberFormat(PLAIN_TEXT);
  }
  workbook.remember(writes);
}
