// Putting back what people had typed when a logged action ran.

import type { OpenCampaign } from '../../campaign/open-campaign.js';
import type { Answer } from '../../campaign/referee/question.js';
import { usualCell } from '../../campaign/schema/settings.js';
import { sameCell } from '../../tables/cell.js';
import { wordsOf } from '../../tables/phrase.js';
import type { TableSpec } from '../../tables/schema.js';
import { keyword } from '../../tables/spelling.js';
import type { Key, Table } from '../../tables/table.js';
import type { Named } from '../../tables/words.js';
import type { LoggedAnswer, Recording, TypedRow } from './entry.js';
import { byHandKeys, houseRules, houseRuleTables } from './recording.js';

export function retype<R extends Named>(
  table: Table<R>,
  row: R,
  keys: readonly Key<R>[],
  cells: TypedRow['cells'],
): void {
  for (const key of keys) {
    const cell = cells[table.column(key).header];
    if (cell === undefined) table.clear(row, key);
    else if (!sameCell(cell, table.cell(row, key))) table.setCell(row, key, cell);
  }
}

export function erase<R extends Named>(table: Table<R>, rows: readonly R[]): void {
  for (const row of rows) retype(table, row, table.keys, {});
}

/** A table's inputs, in the order that its rows had. */
export function typedIn({ inputs }: Recording, { spec }: { spec: TableSpec }): TypedRow[] {
  return inputs.filter(({ sheet }) => sheet === spec.sheet).sort((a, b) => a.at - b.at);
}

/** The house rules, alliances and teams. A setting that had no row had its default. */
export function setAsThen(campaign: OpenCampaign, recording: Recording): void {
  const { players, settingsSheet } = campaign;
  const { table } = settingsSheet;
  const typed = new Map(typedIn(recording, players).map(({ row, cells }) => [players.find(row), cells]));
  for (const player of players.rows) retype(players, player, byHandKeys(players), typed.get(player) ?? {});
  for (const setting of houseRules(campaign)) {
    const input = typedIn(recording, table).find(({ row }) => keyword(row) === keyword(setting.name));
    const row = settingsSheet.rowOf(setting) ?? (input && table.add({ name: setting.name }));
    if (row) retype(table, row, ['value'], input?.cells ?? { [table.column('value').header]: usualCell(setting) });
  }
  for (const key of houseRuleTables(campaign)) retypeTable(campaign.draft.table(key), recording);
}

export function retypeTable(table: Table<Named>, recording: Recording): void {
  const [rows, inputs] = [[...table.listed], typedIn(recording, table)];
  for (const [i, { cells }] of inputs.entries()) retype(table, rows[i] ?? table.add({}), table.keys, cells);
  erase(table, rows.slice(inputs.length));
}

export function answersOf(logged: readonly LoggedAnswer[]): Answer[] {
  return logged.map(({ key, option, rolled }) => ({ key: JSON.stringify(key), option: wordsOf(option), rolled }));
}
