import type { OpenCampaign } from '../campaign/open-campaign.js';
import { COMMON_SETTINGS, type Setting } from '../campaign/settings.js';
import type { Battle, Order, Player } from '../campaign/tables.js';
import { isBlank, isDate, textOf } from '../tables/cell.js';
import { attempt } from '../tables/problem.js';
import type { Key, Table } from '../tables/table.js';
import type { Named } from '../tables/words.js';
import type { Recording, TypedRow } from './log/entry.js';
import type { Command } from './requests/command.js';

/** What people fill in, as opposed to what the add-on records or says. */
export function typedKeys<R extends Named>(table: Table<R>): Key<R>[] {
  return table.keys.filter((key) => !table.column(key).holds && table.column(key).keeper !== 'phone');
}

function typedRow<R extends Named>(table: Table<R>, row: R, keys: readonly Key<R>[]): TypedRow {
  const cells = keys.flatMap((key) => {
    const cell = table.original(row, key);
    return isBlank(cell) ? [] : [[table.column(key).header, isDate(cell) ? textOf(cell) : cell]];
  });
  return { sheet: table.spec.sheet, row: table.label(row), at: table.rowNumber(row), cells: Object.fromEntries(cells) };
}

/** The battle that an action closed, or the orders that it ran. */
function closedRows<R extends Battle | Order>(table: Table<R> | undefined): TypedRow[] {
  const closed = (row: R): boolean =>
    !!table && !table.isAdded(row) && table.original(row, 'status') !== table.cell(row, 'status');
  return table ? table.listed.filter(closed).map((row) => typedRow(table, row, typedKeys(table))) : [];
}

export function byHandKeys<R extends Named>(table: Table<R>): Key<R>[] {
  return table.keys.filter((key) => table.column(key).byHand);
}

/** The settings that a ruling may depend on. */
export function houseRules({ ruleset }: OpenCampaign): Setting[] {
  const { grid, lastTurn, valueToWin } = COMMON_SETTINGS;
  return [grid, lastTurn, valueToWin, ...Object.values<Setting>(ruleset.settings)];
}

/** House rules, alliances and the like are changed by hand, so no other entry says what they were. */
function inputsOf(campaign: OpenCampaign): TypedRow[] {
  const { battles, draft, players, settingsSheet } = campaign;
  const settings = houseRules(campaign).flatMap((setting) => attempt(() => settingsSheet.rowOf(setting)) ?? []);
  const keys = byHandKeys(players);
  const allied = players.listed.filter(
    (player) => players.label(player) && keys.some((key) => !isBlank(players.original(player, key))),
  );
  return [
    ...closedRows(battles),
    ...closedRows(draft.opened<Order>('orders')),
    ...settings.map((row) => typedRow(settingsSheet.table, row, ['value'])),
    ...allied.map((player) => ({
      ...typedRow(players, player, keys),
      row: textOf(players.original(player, 'name')),
    })),
  ];
}

/** `open` names the battles that were open when the action began. */
export function recordingOf(
  campaign: OpenCampaign,
  command: Command,
  player: Player | undefined,
  open: string[],
  corrected?: { corrects?: number; inputs: TypedRow[] },
): Recording {
  const { answered, legs } = campaign.referee;
  return {
    request: { command, player: player?.name, open, corrects: corrected?.corrects },
    inputs: corrected?.inputs ?? (command.action === 'undo' ? [] : inputsOf(campaign)),
    answers: answered.map(({ question, optionAt, picked, answer }) => ({
      key: JSON.parse(question.key),
      option: optionAt(picked),
      rolled: typeof answer === 'string' ? undefined : answer.rolled,
    })),
    moves: legs,
  };
}
