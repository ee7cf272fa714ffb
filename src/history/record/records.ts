// The Turn Records sheet: values stored as JSON under names, over as many cells as each needs.

import { hasVerdict } from '../../campaign/battles.js';
import { type OpenCampaign, openUnchecked } from '../../campaign/open-campaign.js';
import { bookOf, type Grids } from '../../campaign/procedure/start.js';
import type { Ruleset } from '../../campaign/ruleset.js';
import { RECORDS_TABLE } from '../../campaign/schema/history.js';
import { COMMON_SETTINGS, START_DIGEST } from '../../campaign/schema/settings.js';
import { SETTINGS_TABLE } from '../../campaign/schema/tables.js';
import { type Cell, textOf } from '../../tables/cell.js';
import { applyWrite, writesOf } from '../../tables/change.js';
import { attempt } from '../../tables/problem.js';
import type { Table } from '../../tables/table.js';
import { type Position, positionDigest, positionOf } from './position.js';

type RecordRow = { name: string; data: string };

/** Leaves room for the Log, which holds each cell as it is written. */
const PIECE = 30_000;
/** The Territories columns that seldom change. Turns with the same share one record of them. */
const MAP_COLUMNS = ['Adjacent', 'Value', 'Terrain', 'Special', 'X', 'Y'];
const MAP = 'Map';

/** A position, with the digest that the Log knows it by. */
export interface Checkpoint {
  digest: string;
  position: Position;
  /** How many games and orders were finished. A turn's closing position does not say. */
  played?: number;
}

/** Where edits by hand are worked out from, when that is not the end of a turn. */
export const LATEST = 'Latest position';

export const positionKey = (turn: number): string => `Turn ${turn} position`;

/** Tells a record that has been spoilt. It is quicker than the Log's digest, since a correction reads every turn. */
function checksum(json: string): string {
  let [a, b] = [0x811c9dc5 | 0, 0x1b873593];
  for (let i = 0; i < json.length; i++) {
    a = Math.imul(a ^ json.charCodeAt(i), 0x01000193);
    b = Math.imul(b ^ json.charCodeAt(i) ^ (b >>> 15), 0x5bd1e995);
  }
  return (a >>> 0).toString(36) + (b >>> 0).toString(36);
}

/** Undefined if a tab of that name is the club's own. */
function recordsOf({ draft }: OpenCampaign): Table<RecordRow> | undefined {
  return attempt(() => draft.table<RecordRow>('records'));
}

export function canRecord(campaign: OpenCampaign): boolean {
  return !!recordsOf(campaign);
}

function rowsOf(table: Table<RecordRow>, key: string): RecordRow[] {
  const rows: RecordRow[] = [];
  for (let row = table.find(key); row; row = table.find(`${key}, part ${rows.length + 1}`)) rows.push(row);
  return rows;
}

/** Undefined if there is no such record, or it has been spoilt. */
export function readRecord<T>(campaign: OpenCampaign, key: string): T | undefined {
  const table = recordsOf(campaign);
  const text = table
    ? rowsOf(table, key)
        .map((row) => textOf(table.cell(row, 'data')).slice(1, -1))
        .join('')
    : '';
  const [check, json] = [text.slice(0, text.indexOf(' ')), text.slice(text.indexOf(' ') + 1)];
  return text && check === checksum(json) ? (JSON.parse(json) as T) : undefined;
}

/** An undefined value removes the record. */
export function writeRecord(campaign: OpenCampaign, key: string, value: unknown): void {
  const table = recordsOf(campaign);
  if (!table) return;
  // In ASCII and between bars, so that no program trims a piece, or takes it for a number or a formula.
  const json = JSON.stringify(value ?? null).replace(
    /[^ -~]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  const pieces = value === undefined ? [] : (`${checksum(json)} ${json}`.match(new RegExp(`.{1,${PIECE}}`, 'g')) ?? []);
  const rows = rowsOf(table, key);
  for (const [i, piece] of pieces.entries())
    table.setCell(rows[i] ?? table.add({ name: i ? `${key}, part ${i + 1}` : key }), 'data', `|${piece}|`);
  for (const row of rows.slice(pieces.length)) for (const column of ['data', 'name'] as const) table.clear(row, column);
}

/** The turns that have a position, latest first. */
export function recordedTurns(campaign: OpenCampaign): number[] {
  const table = recordsOf(campaign);
  const turns = table?.rows.flatMap((row) => /^Turn (\d+) position$/.exec(table.label(row))?.[1] ?? []) ?? [];
  return turns.map(Number).sort((a, b) => b - a);
}

export function writeCheckpoint(campaign: OpenCampaign, key: string, checkpoint: Checkpoint): void {
  const { position } = checkpoint;
  const grid = position.Territories ?? [];
  const part = (isMap: boolean): Cell[][] =>
    grid.map((cells) => cells.filter((_, c) => MAP_COLUMNS.includes(String(grid[0]?.[c])) === isMap));
  // Undo removes a turn's records, so LATEST must not share one.
  const map = key === LATEST ? undefined : `${MAP} ${checksum(JSON.stringify(part(true)))}`;
  if (map && !readRecord(campaign, map)) writeRecord(campaign, map, part(true));
  writeRecord(
    campaign,
    key,
    map ? { ...checkpoint, map, position: { ...position, Territories: part(false) } } : checkpoint,
  );
}

export function readCheckpoint(campaign: OpenCampaign, key: string): Checkpoint | undefined {
  const stored = readRecord<Checkpoint & { map?: string }>(campaign, key);
  if (!stored?.map) return stored;
  const map = readRecord<Cell[][]>(campaign, stored.map);
  const Territories = stored.position.Territories?.map((cells, r) => [...cells, ...(map?.[r] ?? [])]) ?? [];
  return map && { ...stored, position: { ...stored.position, Territories } };
}

export function playedIn(campaign: OpenCampaign): number {
  const { battles } = campaign;
  const run = attempt(() => campaign.orders.rows.filter((order) => campaign.orders.peek(order, 'runIn')));
  return battles.rows.filter((battle) => hasVerdict(battles, battle)).length + (run?.length ?? 0);
}

export function checkpointOf(campaign: OpenCampaign): Checkpoint {
  return { digest: positionDigest(campaign), position: positionOf(campaign), played: playedIn(campaign) };
}

/** A new campaign's sheets, with the position that it starts from. */
export function withStartRecorded(grids: Grids, rulesets: readonly Ruleset[]): Grids {
  const campaign = openUnchecked(bookOf(grids), rulesets);
  const checkpoint = checkpointOf(campaign);
  const isUnplayed =
    campaign.turn === 1 && campaign.battles.rows.every((battle) => !hasVerdict(campaign.battles, battle));
  campaign.draft.because('The start', () =>
    writeCheckpoint(campaign, isUnplayed ? positionKey(0) : LATEST, checkpoint),
  );
  const records: Cell[][] = [];
  for (const write of writesOf(campaign.draft.edits())) applyWrite(records, write);
  const settings = [...(grids[SETTINGS_TABLE.sheet] ?? [])];
  settings.splice(settings.findIndex(([name]) => name === COMMON_SETTINGS.format.name) + 1, 0, [
    START_DIGEST.name,
    checkpoint.digest,
  ]);
  return { ...grids, [SETTINGS_TABLE.sheet]: settings, [RECORDS_TABLE.sheet]: records };
}
