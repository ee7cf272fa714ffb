// What people have changed by hand since the last action: the position as the Log last knew it, against today's.

import type { OpenCampaign } from '../../campaign/open-campaign.js';
import { START_DIGEST, usualCell } from '../../campaign/schema/settings.js';
import { SETTINGS_TABLE } from '../../campaign/schema/tables.js';
import { isBlank, quote } from '../../tables/cell.js';
import type { Change } from '../../tables/change.js';
import { groupBy } from '../../tables/collections.js';
import { tabOf } from '../../tables/layout.js';
import { attempt, type Problem, Refusal } from '../../tables/problem.js';
import type { TableSpec } from '../../tables/schema.js';
import type { Table } from '../../tables/table.js';
import type { Named } from '../../tables/words.js';
import { BY_HAND, type Entry, type Loggable, type Recording } from '../log/entry.js';
import { cellName } from '../log/logged-cells.js';
import type { LogReader } from '../log/reader.js';
import {
  applyChanges,
  openPosition,
  plainCell,
  positionDigest,
  settingCell,
  stateKeys,
  stateSettings,
  stateTables,
  storable,
} from './position.js';
import { type Checkpoint, canRecord, LATEST, positionKey, readCheckpoint, recordedTurns } from './records.js';

export interface HandEdits {
  changes: Change[];
  /** Of the position as the Log last knew it, and as it is. */
  digests: [known: string, now: string];
  /** What was known has been lost, so today's position has to be stored as the one to go on from. */
  needsCheckpoint?: boolean;
}

const WHY = 'Edited by hand.';

/** With no digest in the Log, the latest position on record is all that is known. */
function latestOnRecord(campaign: OpenCampaign): OpenCampaign | undefined {
  const [turn] = recordedTurns(campaign);
  const found = [LATEST, positionKey(turn ?? 0)]
    .flatMap((key) => readCheckpoint(campaign, key) ?? [])
    .map(({ position }) => openPosition(campaign, position));
  const turnOf = (known: OpenCampaign): number => attempt(() => known.turn) ?? 0;
  return found.reduce<OpenCampaign | undefined>(
    (best, other) => (best && turnOf(best) >= turnOf(other) ? best : other),
    undefined,
  );
}

/** Goes back through the Log to a position that is on record, and forward again with each entry's changes. */
function followedFromRecord(campaign: OpenCampaign, log: LogReader, wanted: string): OpenCampaign | undefined {
  const fixed = [LATEST, positionKey(0)].flatMap((key) => readCheckpoint(campaign, key) ?? []);
  const since: Entry[] = [];
  const from = ({ position }: Checkpoint): OpenCampaign | undefined => {
    const known = openPosition(campaign, position);
    for (const { changes } of since) known.draft.because('Logged', () => applyChanges(known, changes));
    return positionDigest(known) === wanted ? known : undefined;
  };
  for (const entry of log.written()) {
    const { digests, note, command } = entry.recording?.request ?? {};
    if (!digests && !note) break;
    if (!digests) continue;
    const closing = command?.action === 'end-turn' ? readCheckpoint(campaign, positionKey(entry.turn)) : undefined;
    const after = [...fixed, closing].find((checkpoint) => checkpoint?.digest === digests[1]);
    if (after) return from(after);
    since.unshift(entry);
    const before = fixed.find((checkpoint) => checkpoint.digest === digests[0]);
    if (before) return from(before);
  }
  return undefined;
}

/** What the Log shows was in use must not be read as blank because its row, column or tab has gone. */
function requireNothingMissing(campaign: OpenCampaign, known: OpenCampaign): void {
  const { settingsSheet, draft } = campaign;
  const settings = stateSettings(campaign).flatMap((setting): Problem[] => {
    const was = settingCell(known, setting);
    if (settingsSheet.rowOf(setting) || plainCell(was) === plainCell(usualCell(setting))) return [];
    settingsSheet.read(setting);
    const fix = `Put the row back, with ${quote(was)} or with the value that you want now.`;
    return [
      settingsSheet.problem(
        setting,
        `${settingsSheet.table.tab} no longer has the setting ${setting.name}, which was in use. ${fix}`,
      ),
    ];
  });
  const earlier = stateTables(known);
  const tables = stateTables(campaign).flatMap((table, i): Problem[] => {
    const [was, { sheet }] = [earlier[i] as Table<Named>, table.spec];
    const used = stateKeys(was).filter((key) =>
      was.listed.some((row) => was.label(row) && !isBlank(was.cell(row, key))),
    );
    if (used.length && tabOf(draft.book, table.spec) === undefined)
      return [
        {
          sheet,
          message: `There is no ${sheet} tab, and it was in use. Give the tab back its name. To play without it, leave it there and clear its rows.`,
        },
      ];
    return used
      .filter((key) => table.listed.length && !table.placement.layout.places.has(key))
      .map((key) => {
        table.refuseSlip(key);
        const message = `${table.tab} no longer has the column ${table.column(key).header}, which was in use. Put it back under that name. To play without it, leave it there and clear its cells.`;
        return { sheet: table.tab, message };
      });
  });
  if (settings.length || tables.length) throw new Refusal([...settings, ...tables]);
}

function tableChanges(was: Table<Named>, now: Table<Named>): Change[] {
  const keys = stateKeys(now);
  const named = (table: Table<Named>): Named[] => table.rows.filter((row) => table.label(row));
  const between = (old: Named | undefined, row: Named | undefined): Change[] =>
    keys.flatMap((key) => {
      const [before, after] = [old ? was.cell(old, key) : '', row ? storable(now.cell(row, key)) : ''];
      if (plainCell(before) === plainCell(after)) return [];
      const name = row ? now.label(row) : was.label(old as Named);
      return [
        {
          sheet: now.spec.sheet,
          row: name,
          column: now.column(key).header,
          before,
          after,
          why: WHY,
          ...(!old && { added: true }),
        },
      ];
    });
  const gone = named(was).filter((row) => !now.find(was.label(row)));
  const added = named(now).filter((row) => !was.find(now.label(row)));
  // One row in place of another, with most of its cells, has had its name typed over.
  const isRenamed = gone.length === 1 && added.length === 1 && between(gone[0], added[0]).length <= 2;
  return [
    ...named(now).flatMap((row) => between(was.find(now.label(row)) ?? (isRenamed ? gone[0] : undefined), row)),
    ...(isRenamed ? [] : gone.flatMap((row) => between(row, undefined))),
  ];
}

function changesBetween(known: OpenCampaign, campaign: OpenCampaign): Change[] {
  const { settingsSheet } = campaign;
  const settings = stateSettings(campaign).flatMap((setting): Change[] => {
    const [before, after] = [settingCell(known, setting), storable(settingCell(campaign, setting))];
    const row = settingsSheet.rowOf(setting);
    if (!row || plainCell(before) === plainCell(after)) return [];
    return [
      {
        sheet: SETTINGS_TABLE.sheet,
        row: settingsSheet.table.label(row),
        column: 'Value',
        before,
        after: storable(settingsSheet.table.cell(row, 'value')),
        why: WHY,
      },
    ];
  });
  const earlier = stateTables(known);
  return [...settings, ...stateTables(campaign).flatMap((table, i) => tableChanges(earlier[i] as Table<Named>, table))];
}

/** When nothing has been edited, the Log's tail says so, and Turn Records is not read. The draft must have no changes yet. */
export function handEditsOf(campaign: OpenCampaign, log: LogReader): HandEdits {
  const now = positionDigest(campaign);
  const logged = log.lastDigest();
  if (now === (logged ?? attempt(() => campaign.settingsSheet.read(START_DIGEST))))
    return { changes: [], digests: [now, now] };
  const known = logged === undefined ? latestOnRecord(campaign) : followedFromRecord(campaign, log, logged);
  if (!known)
    return {
      changes: [],
      digests: [now, now],
      needsCheckpoint: canRecord(campaign) && readCheckpoint(campaign, LATEST)?.digest !== now,
    };
  requireNothingMissing(campaign, known);
  return { changes: changesBetween(known, campaign), digests: [logged ?? positionDigest(known), now] };
}

/** The entry that logs them, before the action that found them. */
export function entryFor({ changes, digests }: HandEdits, turn: number): Loggable & { recording: Recording } {
  const request = { command: { action: BY_HAND }, open: [], note: true as const, digests };
  return {
    action: 'Edit by Hand',
    turn,
    summary: [WHY],
    changes,
    isDone: true,
    recording: { request, inputs: [], answers: [], moves: [] },
  };
}

/** A sentence for each row that is added or removed, and for each other cell. */
export function describeChanges({ ruleset }: OpenCampaign, changes: readonly Change[]): string[] {
  const isNaming = ({ sheet, column }: Change): boolean =>
    Object.values<TableSpec>(ruleset.tables).some(
      (spec) => spec.sheet === sheet && spec.columns.name?.header === column,
    );
  return [...groupBy(changes, ({ sheet, row }) => `${sheet}\n${row}`).values()].flatMap((own) => {
    const naming = own.find(isNaming);
    if (naming && isBlank(naming.before)) return [`${naming.sheet} gains ${naming.row}.`];
    if (naming && isBlank(naming.after)) return [`${naming.sheet} loses ${naming.row}.`];
    return own.map((change) =>
      change === naming
        ? `${quote(change.before)} is renamed ${quote(change.after)}.`
        : `${cellName(change)}: ${quote(change.before)} becomes ${quote(change.after)}.`,
    );
  });
}
