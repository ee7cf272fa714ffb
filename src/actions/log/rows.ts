import { type Cell, isBlank, textOf } from '../../tables/cell.js';
import type { Change } from '../../tables/change.js';
import { groupBy } from '../../tables/collections.js';
import { inOrder, unmarked } from '../../tables/direction.js';
import { parseJson, text } from '../../tables/kinds.js';
import { isObject } from '../../tables/phrase.js';
import { kept, record, required, type TableSpec } from '../../tables/schema.js';
import type { Loggable, Recording } from './entry.js';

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
  request: record(
    'Request',
    text(),
    'What was asked for, and by whom. With the next two, it lets the action be played again.',
  ),
  inputs: record('Inputs', text(), 'The scores, orders, settings and alliances that the action read.'),
  answers: record('Answers', text(), 'The answers and rolls that it was given.'),
  moves: record('Moves', text(), 'Each step that a force took, for the arrows on the map.'),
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

const LISTS = ['inputs', 'answers', 'moves'] as const;

/** A list as JSON, over as many cells as it needs. */
function inCells(items: readonly unknown[]): string[] {
  const cells: string[] = [];
  for (const json of items.map((item) => JSON.stringify(item))) {
    const last = cells[cells.length - 1];
    if (last !== undefined && last.length + json.length < LONGEST_CELL) cells[cells.length - 1] = `${last},${json}`;
    else cells.push(json);
  }
  return cells.map((cell) => `[${cell}]`);
}

export function rowsOf(plan: Loggable, stamp: Pick<LogRow, 'name' | 'when' | 'who'>): LogRow[] {
  const { action, turn, changes, summary, undoes = '', recording } = plan;
  const bodies = bodiesOf(changes.filter(({ logged = true }) => logged));
  const [inputs = [], answers = [], moves = []] = LISTS.map((key) => inCells(recording?.[key] ?? []));
  const rows = Math.max(1, bodies.length, inputs.length, answers.length, moves.length);
  const nothing = { sheet: '', row: '', column: '', before: '', after: '', why: summary[0] ?? 'Nothing changed.' };
  return Array.from({ length: rows }, (_, i) => {
    const { sheet, row, column, before, after, why } = bodies[i] ?? nothing;
    return {
      ...{ ...stamp, turn, action, state: 'Pending', undoes, rows },
      ...{ sheet, row, column, before, after, why: inOrder(textOf(why)) },
      request: recording && !i ? JSON.stringify(recording.request) : '',
      inputs: inputs[i] ?? '',
      answers: answers[i] ?? '',
      moves: moves[i] ?? '',
    };
  });
}

/** Nothing, if the entry has none, or it has been spoilt. */
export function recordingIn(rows: readonly LogRow[]): Recording | undefined {
  const parts = (key: LogKey): unknown[] =>
    rows.flatMap((row) => (isBlank(row[key]) ? [] : [parseJson(textOf(row[key]))]));
  const request = parts('request').find((part) => isObject(part) && isObject(part.command) && Array.isArray(part.open));
  const [inputs = [], answers = [], moves = []] = LISTS.map((key) => parts(key).flat());
  const whole = request && [inputs, answers, moves].every((items) => items.every(isObject));
  return whole ? ({ request, inputs, answers, moves } as Recording) : undefined;
}

function newRowCells(json: string): [string, Cell][] | undefined {
  const row = parseJson(json);
  const cells = Object.entries(isObject(row) ? (row as Record<string, Cell>) : {});
  return cells.length && cells.every(([, cell]) => typeof cell !== 'object') ? cells : undefined;
}

/** Nothing, if the row has been spoilt. */
export function changesOf(logged: LogRow): Change[] | undefined {
  const [sheet, row, column] = [logged.sheet, logged.row, logged.column].map(textOf) as [string, string, string];
  const why = unmarked(textOf(logged.why));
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
