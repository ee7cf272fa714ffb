import { battleName, openBattles } from '../campaign/battles.js';
import { openCampaign } from '../campaign/open-campaign.js';
import { waitingOrders } from '../campaign/orders.js';
import type { Ruleset } from '../campaign/ruleset.js';
import type { Battle } from '../campaign/tables.js';
import { type Book, sameCell } from '../tables/cell.js';
import { withWrites, writesOf } from '../tables/change.js';
import { wordsOf } from '../tables/phrase.js';
import { refuse } from '../tables/problem.js';
import type { TableSpec } from '../tables/schema.js';
import type { Key, Table } from '../tables/table.js';
import type { Named } from '../tables/words.js';
import { describeEntry, type Entry, type Recording, type TypedRow } from './log/entry.js';
import { type Outcome, play, type World } from './play.js';
import { typedKeys } from './recording.js';
import type { Command } from './requests/command.js';

function retype<R extends Named>(table: Table<R>, row: R, keys: readonly Key<R>[], cells: TypedRow['cells']): void {
  for (const key of keys) {
    const cell = cells[table.column(key).header];
    if (cell === undefined) table.clear(row, key);
    else if (!sameCell(cell, table.cell(row, key))) table.setCell(row, key, cell);
  }
}

function erase<R extends Named>(table: Table<R>, rows: readonly R[]): void {
  for (const row of rows) retype(table, row, table.keys, {});
}

/** The campaign with what had been typed when an action ran, and without the orders and battles typed since. */
function asTyped(book: Book, rulesets: readonly Ruleset[], { request, inputs }: Recording): Book {
  const campaign = openCampaign(book, rulesets);
  const { battles, orders, players, settingsSheet, draft, turn } = campaign;
  const typedIn = ({ spec }: { spec: TableSpec }): TypedRow[] =>
    inputs.filter(({ sheet }) => sheet === spec.sheet).sort((a, b) => a.at - b.at);

  draft.because('As it was typed.', () => {
    erase(orders, waitingOrders(orders, turn));
    for (const { cells } of typedIn(orders)) retype(orders, orders.add({}), typedKeys(orders), cells);

    const named = (name: string): Battle | undefined =>
      openBattles(battles).find((battle) => battleName(battles, battle) === name);
    for (const { row, cells } of typedIn(battles)) {
      const { battle = row } = request.command as { battle?: string };
      retype(battles, named(battle) ?? battles.add({}), typedKeys(battles), cells);
    }
    erase(
      battles,
      openBattles(battles).filter((battle) => !request.open.includes(battleName(battles, battle))),
    );

    const allies = new Map(typedIn(players).map(({ row, cells }) => [players.find(row), cells]));
    for (const player of players.rows) retype(players, player, ['allies'], allies.get(player) ?? {});
    const { table } = settingsSheet;
    for (const { row, cells } of typedIn(table))
      retype(table, table.find(row) ?? table.add({ name: row }), ['value'], cells);
  });
  return withWrites(book, writesOf(draft.edits()));
}

/** Plays a logged action again, from its entry alone, on the campaign as the actions before it left it. */
export function replay(world: World, entry: Entry): Outcome {
  const { recording } = entry;
  if (!recording) refuse('Log', 'A1', `${describeEntry(entry)} is from before format 2, so it cannot be played again.`);
  const { command, player } = recording.request;
  const answers = recording.answers.map(({ key, option, rolled }) => ({
    key: JSON.stringify(key),
    option: wordsOf(option),
    rolled,
  }));
  const book = entry.undoes === undefined ? asTyped(world.book, world.rulesets, recording) : world.book;
  return play({ ...world, book }, player === undefined ? 'organiser' : { player }, command as Command, answers);
}
