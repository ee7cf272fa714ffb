import { BATTLEGROUND, battlesTable } from '../../campaign/tables.js';
import { type Grid, isBlank, textOf } from '../../tables/cell.js';
import type { Write } from '../../tables/change.js';
import { isTicked } from '../../tables/kinds.js';
import { findLayout } from '../../tables/layout.js';
import { Placement } from '../../tables/placement.js';
import { attempt } from '../../tables/problem.js';
import { tidy } from '../../tables/spelling.js';
import { answersDropdown } from '../cells/dropdowns.js';
import { PLAIN_TEXT } from '../cells/text.js';
import type { Workbook } from '../cells/workbook.js';
import { makeRoom, writeCells } from '../cells/write.js';

/** A Battles row in which someone has ticked Resolve, or answered its question. */
export interface Request {
  number: number;
  name: string;
  question: string;
  answer: string;
}

/** Found without the rest of the campaign, so that what is wrong with that can be told in the row. */
function placementIn(tab: string, grid: Grid): Placement | undefined {
  const spec = battlesTable({ territory: BATTLEGROUND });
  const columns = Object.fromEntries(
    Object.entries(spec.columns).map(([key, column]) => [key, { ...column, required: key === 'resolve' }]),
  );
  return attempt(() => new Placement(spec, grid, findLayout(tab, grid, { ...spec, columns })));
}

function rowsIn(tab: string, grid: Grid): (Request & { waiting: boolean })[] {
  const layout = placementIn(tab, grid)?.layout;
  if (!layout) return [];
  return grid.slice(layout.headerRow).map((cells, i) => {
    const [name = '', tick = '', question = '', answer = ''] = ['name', 'resolve', 'question', 'answer'].map(
      (key) => cells[(layout.places.get(key) ?? 0) - 1],
    );
    return {
      number: layout.headerRow + i + 1,
      name: textOf(name),
      question: textOf(question),
      answer: isBlank(answer) ? '' : tidy(textOf(answer)),
      waiting: isTicked(tick) || !(isBlank(question) || isBlank(answer)),
    };
  });
}

export function requestsIn(tab: string, grid: Grid): Request[] {
  return rowsIn(tab, grid).filter(({ waiting }) => waiting);
}

/** Where the row is now, since no lock stops a sort. One without a name is known by its question. */
export function rowOf(workbook: Workbook, tab: string, request: Request): number {
  const alike = rowsIn(tab, workbook.read(tab)).filter(({ name, question, waiting }) =>
    request.name ? name === request.name : waiting && question === request.question,
  );
  return (alike.find(({ number }) => number === request.number) ?? alike[0] ?? request).number;
}

/** Shows `text` in the row, with a dropdown of `options`, and unticks it, but spares a formula. None of this is logged. */
export function replyInRow(
  workbook: Workbook,
  tab: string,
  request: Request,
  text: string,
  options: readonly string[],
): void {
  const [grid, row] = [workbook.read(tab), rowOf(workbook, tab, request)];
  const placement = placementIn(tab, grid);
  if (!placement) return;
  const [tick, question, answer] = ['resolve', 'question', 'answer'].map((key) => placement.place(key)) as [
    number,
    number,
    number,
  ];
  const was = (column: number): Write['value'] => grid[row - 1]?.[column - 1] ?? '';
  const cells: [number, Write['value']][] = [
    [question, text],
    [answer, ''],
    [tick, typeof was(tick) === 'boolean' ? false : ''],
  ];
  const writes = [
    ...placement.headers,
    ...cells.filter(([column, value]) => was(column) !== value).map(([column, value]) => ({ tab, row, column, value })),
  ];
  makeRoom(workbook, writes);
  const [formulas = []] = workbook.sheet(tab).getRange(`${row}:${row}`).getFormulas();
  writeCells(
    workbook,
    writes.filter((write) => write.row !== row || !formulas[write.column - 1]),
  );
  // Picked in any other format, 12/7 would become a date.
  workbook.sheet(tab).getRange(row, answer).setNumberFormat(PLAIN_TEXT).setDataValidation(answersDropdown(options));
  SpreadsheetApp.flush();
}
