import { isScore, scoresOf } from '../campaign/battle-records.js';
import { type OpenCampaign, openCampaign } from '../campaign/open-campaign.js';
import { bookOf, type Grids, gridsOf } from '../campaign/procedure/start.js';
import { holdersNear } from '../campaign/procedure/totals.js';
import type { Preset, Ruleset } from '../campaign/ruleset.js';
import { ANSWERS_TABLE } from '../campaign/schema/answers-table.js';
import { coloursSaid, withSpareColours } from '../campaign/schema/colours.js';
import type { Values } from '../campaign/schema/sample-rows.js';
import type { GridKind } from '../campaign/schema/settings.js';
import type { Player } from '../campaign/schema/tables.js';
import { LOG_TABLE } from '../history/log/rows.js';
import { type Cell, isBlank, textOf } from '../tables/cell.js';
import { applyWrite, writesOf } from '../tables/change.js';
import { LIMITS, LONGEST_CELL } from '../tables/limits.js';
import { refuseOutright } from '../tables/problem.js';
import type { Column, Schema, TableSpec } from '../tables/schema.js';
import { tidy } from '../tables/spelling.js';
import { shorten, thousands } from '../tables/words.js';

/** From left to right. The usual scores come last of the scores, so that they are beside the tick. */
const PARTS = ['name', 'who and where', 'extra', 'score', 'phone', 'outcome', 'record'] as const;
type Part = (typeof PARTS)[number];

/** The scores that every game needs. If none is required, the scores that are numbers. */
function usualScores(battles: OpenCampaign['battles']): Column[] {
  const scores = battles.keys.filter((key) => isScore(battles, key)).map((key) => battles.column(key));
  const needed = scores.filter(({ required }) => required);
  return needed.length ? needed : scores.filter(({ kind }) => kind.input.type === 'number');
}

function partOfBattle(battles: OpenCampaign['battles'], key: string): Part {
  const column = battles.column(key);
  const { filledBy, holds, kind } = column;
  if (isScore(battles, key)) return usualScores(battles).includes(column) ? 'score' : 'extra';
  if (holds === 'record') return 'record';
  if (filledBy === 'phone') return 'phone';
  // In some rulesets Marchwarden fills in the sides, and their columns still come first.
  return !filledBy || kind.input.type === 'name' ? 'who and where' : 'outcome';
}

function partOfOrder({ filledBy, holds, required, kind }: Column): Part {
  if (filledBy) return holds === 'record' ? 'record' : 'outcome';
  return required || 'tables' in kind.input ? 'who and where' : 'extra';
}

function reordered(grids: Grids, { sheet, columns }: TableSpec, partOf: (column: Column, key: string) => Part): Grids {
  const grid = grids[sheet] ?? [];
  const places = PARTS.flatMap((part) =>
    Object.entries(columns)
      .filter(
        ([key, column]) => grid[0]?.includes(column.header) && part === (key === 'name' ? 'name' : partOf(column, key)),
      )
      .map(([, { header }]) => grid[0]?.indexOf(header) ?? -1),
  );
  return { [sheet]: grid.map((cells) => places.map((place) => cells[place] ?? '')) };
}

/** A new campaign's sheets, with what players type into Battles and Orders first, since a phone shows three columns. */
function inPhoneOrder({ battles, orders }: OpenCampaign, grids: Grids): Grids {
  return {
    ...grids,
    ...reordered(grids, battles.spec, (_column, key) => partOfBattle(battles, key)),
    ...reordered(grids, orders.spec, partOfOrder),
  };
}

/** What a new or imported campaign begins with. */
interface Beginning {
  name: string;
  grid: GridKind;
  settings?: Values;
  /** By the key of each table. */
  rows: { players: Values[] } & Record<string, Values[]>;
  /** The club's own columns, by the key of each table, with their headings first. */
  own?: Record<string, Cell[][]>;
}

/** Puts a club's own columns to the right of ours. */
function withOwnColumns(grids: Grids, { tables }: Ruleset, own: Record<string, Cell[][]> = {}): Grids {
  const widened = Object.entries(own).map(([key, columns]): [string, Cell[][]] => {
    const sheet = (tables as Schema)[key]?.sheet ?? key;
    const blanks = (columns[0] ?? []).map(() => '');
    return [sheet, (grids[sheet] ?? []).map((cells, r) => [...cells, ...(columns[r] ?? blanks)])];
  });
  return { ...grids, ...Object.fromEntries(widened) };
}

/** These rows are not written through a Draft, which would refuse a list that no cell can hold. */
function refuseLongCells(grids: Grids): void {
  for (const [sheet, [headers = [], ...rows]] of Object.entries(grids))
    for (const cells of rows) {
      const at = cells.findIndex((cell) => textOf(cell).length > LONGEST_CELL);
      if (at < 0) continue;
      const [name, size] = [shorten(textOf(cells[0] ?? ''), 60), thousands(textOf(cells[at] ?? '').length)];
      refuseOutright(
        `On ${sheet}, ${headers[at]} of "${name}" would have ${size} characters, and the most is ${thousands(LONGEST_CELL)}. Use fewer or shorter names.`,
      );
    }
}

/** With any sheet or column that the changes have needed. */
function writeInto(grids: Grids, { draft }: OpenCampaign): void {
  for (const write of writesOf(draft.edits())) {
    grids[write.tab] ??= [];
    applyWrite(grids[write.tab] as Cell[][], write);
  }
  for (const grid of Object.values(grids))
    for (const cells of grid) while (cells.length < (grid[0] as Cell[]).length) cells.push('');
}

/** Writes a Colour for each player who has none, unlike those of the realms that theirs will meet. */
function giveColours(campaign: OpenCampaign): void {
  const { players } = campaign;
  const { listed } = players;
  const said = coloursSaid(listed.map(({ name }) => name));
  const near = holdersNear(campaign);
  const colours = withSpareColours(
    listed.map((player, i) => players.peek(player, 'colour') ?? said[i]),
    listed.map((player) => [...(near.get(player) ?? [])].map((other) => listed.indexOf(other as Player))),
  );
  campaign.referee.quietly('The campaign is founded.', () => {
    for (const [i, player] of listed.entries())
      if (isBlank(players.cell(player, 'colour'))) player.colour = colours[i] as string;
  });
}

/** The sheets once `settle` has edited the campaign, and whatever that gave. */
export function firstSheets<T>(
  ruleset: Ruleset,
  { name, grid, settings: given, rows, own }: Beginning,
  settle: (campaign: OpenCampaign) => T,
): { grids: Grids; settled: T } {
  const players = rows.players.map((row) => ({ colour: '', ...row }));
  const settings = { ...given, name: tidy(name).slice(0, LIMITS.nameLength), grid };
  const grids = gridsOf(ruleset, { settings, rows: { ...rows, players } });
  refuseLongCells(grids);
  const campaign = openCampaign(bookOf(grids), [ruleset]);
  const settled = settle(campaign);
  giveColours(campaign);
  writeInto(grids, campaign);
  return { grids: withOwnColumns(inPhoneOrder(campaign, grids), ruleset, own), settled };
}

/**
 * The sheets that a campaign can begin without. Each is made when it is first written to. Turn History is not among
 * them, since End Turn keeps no totals for a campaign that lacks it.
 */
export function sheetsForLater({ tables, ordersOptional }: Ruleset, grids: Grids, preset?: Preset): string[] {
  const isUnused = (spec: TableSpec): boolean =>
    !!spec.optional &&
    !spec.late &&
    (grids[spec.sheet]?.length ?? 0) < 2 &&
    (spec !== tables.orders || (!!ordersOptional && !preset?.needsOrders));
  return [...Object.values<TableSpec>(tables).filter(isUnused), ANSWERS_TABLE, LOG_TABLE].map(({ sheet }) => sheet);
}

/** A ruleset's sample, with the records that playing it this far would have left. */
export function sampleGrids(ruleset: Ruleset): Grids {
  const grids = gridsOf(ruleset, ruleset.sample());
  const campaign = openCampaign(bookOf(grids), [ruleset]);
  const { battles, draft } = campaign;
  draft.because('Sample', () => {
    for (const battle of battles.rows.filter(({ verdict }) => verdict)) battle.resolvedWith = scoresOf(battles, battle);
    ruleset.refresh?.(campaign);
  });
  writeInto(grids, campaign);
  return inPhoneOrder(campaign, grids);
}
