// The Turns sheet: settings that change as the campaign goes on, and the turns' names.

import { isBlank } from '../tables/cell.js';
import { once } from '../tables/collections.js';
import type { Draft } from '../tables/draft.js';
import { wholeNumberIn } from '../tables/kinds.js';
import { attempt, mapAll } from '../tables/problem.js';
import type { Key, Table } from '../tables/table.js';
import { DEFAULT, type HouseRow } from './schema/house-tables.js';

type TurnRow = HouseRow<'turns'>;

/** Latest first. */
export function turnRows(turns: Table<TurnRow>): { turn: number; row: TurnRow }[] {
  const seen = new Set<number>();
  return mapAll(turns.listed, (row) => {
    const turn = wholeNumberIn(row.name) ?? turns.refuse(row, 'name', `Turn is "${row.name}". Type one turn's number.`);
    if (seen.has(turn)) turns.refuse(row, 'name', `Turn ${turn} has two rows. Put all that it changes into one.`);
    seen.add(turn);
    return { turn, row };
  }).sort((a, b) => b.turn - a.turn);
}

/** Gives the value that Turns has for a setting, by its key. Undefined where the Campaign sheet's holds. */
export function settingsByTurn(draft: Draft, turn: () => number): (key: string) => unknown {
  const rows = once(() => turnRows(draft.table('turns')));
  const columns = draft.schema.turns?.columns ?? {};
  return (wanted) => {
    if (wanted === 'name' || !(wanted in columns)) return undefined;
    const [turns, key] = [draft.table<TurnRow>('turns'), wanted as Key<TurnRow>];
    turns.refuseSlip(key);
    if (!turns.placement.layout.places.has(key)) return undefined;
    const latest = rows().find(
      ({ turn: from, row }) => from <= turn() && (!isBlank(turns.cell(row, key)) || turns.cell(row, key) === false),
    );
    const value: unknown = latest?.row[key];
    return value === DEFAULT || value === null ? undefined : value;
  };
}

/** "4", or "4 (Winter)" if the turn has a name. */
export function turnWithName(campaign: { turns: Table<TurnRow> }, turn: number): string {
  const title = attempt(() => turnRows(campaign.turns).find((other) => other.turn === turn)?.row.title);
  return title ? `${turn} (${title})` : String(turn);
}
