import type { Cell } from '../../tables/cell.js';
import { HISTORY_TABLE } from './history.js';

/** Rows from a table typed as text: a line of column keys, then a line for each row, with `|` between cells. */
export function typedRows(table: string): Values[] {
  const [keys = [], ...lines] = table
    .trim()
    .split('\n')
    .map((line) => line.split('|').map((cell) => cell.trim()));
  const typed = (cell: string): Cell => (cell === 'yes' ? true : /^-?\d+$/.test(cell) ? Number(cell) : cell);
  return lines.map((cells) => Object.fromEntries(keys.map((key, i) => [key, typed(cells[i] ?? '')])));
}

/** History rows from each player's territories at the end of turns 1, 2 and so on. */
export function pastTurns(territories: Record<string, number[]>): Values[] {
  const rows = Object.entries(territories).flatMap(([player, counts]) =>
    counts.map((held, i) => ({ turn: i + 1, player, territories: held })),
  );
  return rows.sort((a, b) => a.turn - b.turn).map((row, i) => ({ name: HISTORY_TABLE.prefix + (i + 1), ...row }));
}

export type Values = Record<string, Cell>;

/** A campaign to be written into new sheets: settings by key, and rows by table key and column key. */
export interface Start {
  settings: Values;
  rows: Record<string, Values[]>;
}
