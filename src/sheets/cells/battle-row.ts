import type { RowReply, RowState } from '../../actions/answers/row-reply.js';
import { BATTLEGROUND, battlesTable } from '../../campaign/tables.js';
import { type Cell, type Grid, isBlank, sameCell, textOf } from '../../tables/cell.js';
import { isTicked, parseJson } from '../../tables/kinds.js';
import { findLayout, findTab } from '../../tables/layout.js';
import { isPhrase } from '../../tables/phrase.js';
import { Placement } from '../../tables/placement.js';
import { attempt } from '../../tables/problem.js';
import { tidy } from '../../tables/spelling.js';
import { offerAnswers } from './dropdowns.js';
import type { Workbook } from './workbook.js';
import { makeRoom, writeCells } from './write.js';

/** A row of Battles, as a phone has left it. */
export interface BattleRow extends RowState {
  number: number;
  name: string;
  question: string;
  /** Resolve is ticked, or its question has been answered. */
  waiting: boolean;
}

/** Enough to find a row again. */
export type RowSought = Pick<BattleRow, 'name'> & Partial<BattleRow>;

/** Found without the rest of the campaign, so that what is wrong with that can be told in the row. */
function placementIn(tab: string, grid: Grid): Placement | undefined {
  const spec = battlesTable({ territory: BATTLEGROUND });
  const columns = Object.fromEntries(
    Object.entries(spec.columns).map(([key, column]) => [key, { ...column, required: key === 'resolve' }]),
  );
  return attempt(() => new Placement(spec, grid, findLayout(tab, grid, { ...spec, columns })));
}

export function battleRowsIn(tab: string, grid: Grid): BattleRow[] {
  const layout = placementIn(tab, grid)?.layout;
  if (!layout) return [];
  return grid.slice(layout.headerRow).map((cells, i) => {
    const [name = '', tick = '', question = '', answer = '', key = ''] = [
      'name',
      'resolve',
      'question',
      'answer',
      'asked',
    ].map((column) => cells[(layout.places.get(column) ?? 0) - 1]);
    const asked = isBlank(key) ? undefined : parseJson(textOf(key));
    return {
      number: layout.headerRow + i + 1,
      name: tidy(textOf(name)),
      question: textOf(question),
      answer: isBlank(answer) ? '' : tidy(textOf(answer)),
      asked: isPhrase(asked) ? asked : null,
      waiting: isTicked(tick) || (!isBlank(answer) && (isPhrase(asked) || !isBlank(question))),
    };
  });
}

/** Where the row is now, since no lock stops a sort. One without a name is known by its question. */
export function findBattleRow(workbook: Workbook, sought: RowSought): (BattleRow & { tab: string }) | undefined {
  const tab = findTab(workbook.tabs, 'Battles');
  if (tab === undefined) return undefined;
  const rows = battleRowsIn(tab, workbook.read(tab));
  const alike = rows.filter(({ name, question, waiting }) =>
    sought.name ? name === sought.name : waiting && question === sought.question,
  );
  const inPlace = ({ number }: BattleRow): boolean => number === sought.number;
  const row = alike.find(inPlace) ?? alike[0] ?? rows.find(inPlace);
  return row && { ...row, tab };
}

/** Shows the reply in the row, and unticks it, but spares a formula. None of this is logged. */
export function replyInRow(workbook: Workbook, sought: RowSought, { text, asking, keepsAnswer }: RowReply): void {
  const found = findBattleRow(workbook, sought);
  const placement = found && placementIn(found.tab, workbook.read(found.tab));
  if (!found || !placement) return;
  const { tab, number: row } = found;
  const was = (key: string): Cell => workbook.read(tab)[row - 1]?.[(placement.layout.places.get(key) ?? 0) - 1] ?? '';
  const cells: Record<string, Cell> = {
    resolve: typeof was('resolve') === 'boolean' ? false : '',
    question: text,
    answer: keepsAnswer ? was('answer') : '',
    asked: asking ? (asking.key ? JSON.stringify(asking.key) : '') : was('asked'),
  };
  const answer = ['question', 'answer'].map((key) => placement.place(key))[1] as number;
  const changed = Object.entries(cells).filter(([key, value]) => !sameCell(was(key), value));
  const writes = changed.map(([key, value]) => ({ tab, row, column: placement.place(key), value }));
  // Closing a battle clears its cells, but not its dropdown.
  if (!writes.length && !(sought.asked && asking?.key === null)) return;

  makeRoom(workbook, [...placement.headers, ...writes]);
  const [formulas = []] = workbook.sheet(tab).getRange(`${row}:${row}`).getFormulas();
  writeCells(workbook, [...placement.headers, ...writes.filter(({ column }) => !formulas[column - 1])]);
  if (asking) offerAnswers(workbook.sheet(tab).getRange(row, answer), asking.options);
  SpreadsheetApp.flush();
}
