import { type Cell, isBlank, textOf } from '../../tables/cell.js';
import type { Change, Plan } from '../../tables/change.js';
import { groupBy } from '../../tables/collections.js';
import { text } from '../../tables/kinds.js';
import { kept, required, type TableSpec } from '../../tables/schema.js';

const ours = { keeper: 'add-on' } as const;

const columns = {
  name: required(
    'Entry',
    text(),
    'The rows of one action share a number. Marchwarden writes this sheet and Undo reads it, so please do not edit it.',
    ours,
  ),
  when: kept('When', text(), 'When the action was taken.'),
  who: kept('Who', text(), 'Where the action came from: the menu, the panel, a phone or the command line.'),
  turn: kept('Turn', text(), 'The turn in which it was taken.'),
  action: required('Action', text(), 'What was done.', ours),
  sheet: required('Sheet', text(), 'The sheet that was changed.', ours),
  row: required('Row', text(), 'The name of the row that was changed.', ours),
  column: required('Column', text(), 'The column that was changed.', ours),
  before: required('Before', text(), 'What the cell held before.', ours),
  after: required('After', text(), 'What the cell held after.', ours),
  why: kept('Why', text(), 'The reason for the change.'),
  state: kept(
    'State',
    text(),
    'Done; Pending while the action is being written; Abandoned if it was interrupted and taken back.',
  ),
  undoes: kept('Undoes', text(), 'For an Undo, the entry that it reverses.'),
  rows: kept('Rows', text(), 'How many rows the entry has, so that Undo can tell if one is missing.'),
};

export const LOG_TABLE: TableSpec<typeof columns> = { sheet: 'Log', optional: true, columns };

export type LogKey = keyof typeof columns;
export type LogRow = Record<LogKey, Cell>;
export type State = 'Pending' | 'Done' | 'Abandoned';

/** Stands in the Column cell of a row that logs a whole new row. */
const NEW_ROW = '(new row)';
const LONGEST_CELL = 45_000;

type Body = Pick<LogRow, 'sheet' | 'row' | 'column' | 'before' | 'after' | 'why'>;

/** A row for each changed cell, but one for all the cells of a new row that were empty before. */
function bodiesOf(changes: Change[]): Body[] {
  const sharesRow = (change: Change): boolean =>
    !!change.added && change.before === '' && textOf(change.after).length < LONGEST_CELL / 20;
  return [
    ...groupBy(changes, (change) => (sharesRow(change) ? `${change.sheet}\n${change.row}` : change)).values(),
  ].map((group) => {
    const first = group[0] as Change;
    if (!sharesRow(first)) return first;
    return {
      ...first,
      column: NEW_ROW,
      after: JSON.stringify(Object.fromEntries(group.map(({ column, after }) => [column, after]))),
    };
  });
}

export function rowsOf({ action, turn, changes, summary, undoes }: Plan, entry: number, who: string): LogRow[] {
  const logged = bodiesOf(changes.filter((change) => change.logged));
  const nothing = { sheet: '', row: '', column: '', before: '', after: '', why: summary[0] ?? 'Nothing changed.' };
  const bodies = logged.length ? logged : [nothing];
  const common = {
    name: entry,
    when: new Date(),
    who,
    turn,
    action,
    state: 'Pending',
    undoes: undoes ?? '',
    rows: bodies.length,
  };
  return bodies.map(({ sheet, row, column, before, after, why }) => ({
    ...common,
    sheet,
    row,
    column,
    before,
    after,
    why,
  }));
}

function newRowCells(json: string): [string, Cell][] | undefined {
  try {
    const cells = Object.entries<Cell>(JSON.parse(json));
    return cells.length && cells.every(([, cell]) => typeof cell !== 'object') ? cells : undefined;
  } catch {
    return undefined;
  }
}

/** Nothing, if the row has been spoilt. */
export function changesOf(logged: LogRow): Change[] | undefined {
  const [sheet, row, column, why] = [logged.sheet, logged.row, logged.column, logged.why].map(textOf) as [
    string,
    string,
    string,
    string,
  ];
  if ([sheet, row, column].every(isBlank)) return [];
  if (column !== NEW_ROW) return [{ sheet, row, column, before: logged.before, after: logged.after, why }];
  return newRowCells(textOf(logged.after))?.map(([header, after]) => ({
    sheet,
    row,
    column: header,
    before: '',
    after,
    why,
    added: true,
  }));
}
