import type { Values } from '../campaign/sample-rows.js';
import { territoriesTable } from '../campaign/tables.js';
import { type Book, isBlank, textOf } from '../tables/cell.js';
import { Draft, repeatedNames } from '../tables/draft.js';
import { findLayout } from '../tables/layout.js';
import { attempt, Refusal } from '../tables/problem.js';
import type { Key } from '../tables/table.js';
import type { Named } from '../tables/words.js';

const HEADING = /^\s*(territories|locations|places|provinces|regions|names)\s*$/i;

/** A club's own map from a tab: a Territory column with Adjacent, X, Y and Value if it has them, or just a column of names. */
export function ownMap(book: Book, tab: string): Values[] {
  const { owner: _owner, ...columns } = territoriesTable({}).columns;
  const spec = { ...territoriesTable({}), sheet: tab, columns };
  const grid = book.read(tab);
  const names = (): (string | number | boolean)[][] =>
    grid.map((cells) =>
      cells
        .filter((cell) => !isBlank(cell))
        .slice(0, 1)
        .map(textOf),
    );
  // A heading that is not ours is passed over as a blank row, so that a problem still names the right cell.
  const headed = attempt(() => findLayout(tab, grid, spec))
    ? grid
    : [['Territory'], ...names().map((cells, i) => (i === 0 && HEADING.test(cells.join()) ? [] : cells))];
  const table = new Draft({ name: book.name, tabs: [tab], read: () => headed }, { territories: spec }).table(
    'territories',
  );
  const keys = Object.keys(columns) as Key<Named>[];
  const problems = [
    ...repeatedNames(table),
    ...table.listed.flatMap((row) => keys.flatMap((key) => table.problemsAt(row, key))),
  ];
  // Without a header of its own, the tab's rows are one higher than the table's.
  const shifted = (cell: string): string =>
    headed === grid ? cell : cell.replace(/\d+/, (row) => String(Number(row) - 1));
  if (problems.length) throw new Refusal(problems.map((problem) => ({ ...problem, cell: shifted(problem.cell) })));
  return table.listed.map((row) => Object.fromEntries(keys.map((key) => [key, table.cell(row, key)])));
}
