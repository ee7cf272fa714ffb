import { type Cell, isBlank, quote, sameCell, textOf } from '../../tables/cell.js';
import type { Change } from '../../tables/change.js';
import { groupBy } from '../../tables/collections.js';
import { type Draft, repeatedNames } from '../../tables/draft.js';
import { wholeNumberIn } from '../../tables/kinds.js';
import { type Problem, Refusal, refuseSheet } from '../../tables/problem.js';
import type { Key, Table } from '../../tables/table.js';
import type { Named } from '../../tables/words.js';
import type { Entry } from './entry.js';
import { FRESH_LOG } from './reader.js';
import { withPartsJoined } from './rows.js';

export type KeyedChange = Change & { key: Key<Named> };

/** The changes that a Log entry made to one row, and that row as it is now. */
export interface LoggedRow {
  table: Table<Named>;
  name: string;
  /** Missing if no row has that name now. */
  row: Named | undefined;
  changes: KeyedChange[];
}

function findRow(table: Table<Named>, name: string, changes: KeyedChange[]): Named | undefined {
  const namesakes = table.names.all(name);
  if (namesakes.length < 2) return namesakes[0];
  // Someone copied the row. The original is the one that still holds what the action wrote.
  const holding = namesakes.filter((row) => changes.every(({ key, after }) => sameCell(table.cell(row, key), after)));
  if (holding.length !== 1) throw new Refusal(repeatedNames(table, [namesakes]));
  return holding[0];
}

export function tableNamed(draft: Draft, sheet: string): Table<Named> | undefined {
  const key = Object.keys(draft.schema).find((other) => draft.sheetOf(other) === sheet);
  return key === undefined ? undefined : draft.table(key);
}

/** Finds an entry's cells by the names of their sheets, rows and columns. */
export function locate(draft: Draft, entry: Entry): LoggedRow[] {
  const unknown = (sheet: string, what: string): never =>
    refuseSheet(
      sheet,
      `Log entry ${entry.number} names ${what}, which this ruleset does not have. If the Log or the Ruleset setting was edited, change it back. ${FRESH_LOG}`,
    );
  return [...groupBy(entry.changes, ({ sheet, row }) => `${sheet}\n${row}`).values()].map((logged) => {
    const { sheet, row: name } = logged[0] as Change;
    const table = tableNamed(draft, sheet) ?? unknown('Log', `the sheet "${sheet}"`);
    const whole =
      withPartsJoined(logged) ??
      refuseSheet(
        'Log',
        `The Log has been edited: entry ${entry.number} has lost part of a long cell of ${name}. Take the edit back with Edit > Undo or File > Version history. ${FRESH_LOG}`,
      );
    const changes = whole.map((change) => {
      const key = table.keys.find((other) => table.column(other).header === change.column);
      const { column, before, after, why, added } = change;
      return {
        sheet,
        row: name,
        column,
        before,
        after,
        why,
        added,
        key: (key ?? unknown('Log', `the column "${change.column}"`)) as Key<Named>,
      };
    });
    for (const { key } of changes) table.refuseSlip(key);
    return { table, name, changes, row: findRow(table, name, changes) };
  });
}

/** A correction emptied the row. */
export function isRemoval({ changes }: LoggedRow): boolean {
  return changes.some(({ key, before, after }) => key === 'name' && !isBlank(before) && isBlank(after));
}

/** A file that has been through another program may spell 4 as "4.0". */
export function stillHolds(table: Table<Named>, row: Named, { key, after }: KeyedChange): boolean {
  const cell = table.cell(row, key);
  const isName = key === 'name' || 'tables' in table.column(key).kind.input;
  return (
    sameCell(cell, after) ||
    (!isName && wholeNumberIn(cell) !== undefined && wholeNumberIn(cell) === wholeNumberIn(after))
  );
}

export function missingRow({ table, name }: LoggedRow): Problem {
  const message = `${table.tab} no longer has a row named "${name}". Put the row back, or give it back that name.`;
  return { sheet: table.tab, message };
}

/** "Territory of Red 1". A setting's row needs no column. */
export function cellName({ sheet, row, column }: Pick<Change, 'sheet' | 'row' | 'column'>): string {
  return sheet === 'Campaign' && column === 'Value' ? row : `${column} of ${row}`;
}

export function putBack(cell: Cell): string {
  if (cell === true) return 'Tick it again';
  return cell === false || cell === '' ? 'Clear it again' : `Put ${quote(textOf(cell))} back`;
}
