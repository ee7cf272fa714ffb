// What people have changed by hand since the last action: the position as the Log last knew it, against today's.

import { type Counter, clubsCounters } from '../../campaign/counters.js';
import type { OpenCampaign } from '../../campaign/open-campaign.js';
import { RECORDS_TABLE } from '../../campaign/schema/history.js';
import { COUNTERS_TABLE } from '../../campaign/schema/house-tables.js';
import { COMMON_SETTINGS, type Setting, START_DIGEST, usualCell } from '../../campaign/schema/settings.js';
import { SETTINGS_TABLE } from '../../campaign/schema/tables.js';
import { a1, type Cell, isBlank, quote, textOf } from '../../tables/cell.js';
import type { Change } from '../../tables/change.js';
import { groupBy } from '../../tables/collections.js';
import type { Kind } from '../../tables/kinds.js';
import { tabOf } from '../../tables/layout.js';
import { attempt, type Problem, Refusal } from '../../tables/problem.js';
import type { TableSpec } from '../../tables/schema.js';
import { keyword } from '../../tables/spelling.js';
import type { Key, Table } from '../../tables/table.js';
import type { Named } from '../../tables/words.js';
import { BY_HAND, type Entry, type Loggable, type Recording } from '../log/entry.js';
import { cellName } from '../log/logged-cells.js';
import type { LogReader } from '../log/reader.js';
import {
  applyChanges,
  openPosition,
  plainCell,
  plainValue,
  positionDigest,
  positionOf,
  settingCell,
  stateKeys,
  stateSettings,
  stateTables,
  storable,
} from './position.js';
import { type Checkpoint, canRecord, LATEST, playedIn, positionKey, readCheckpoint, recordedTurns } from './records.js';

export interface HandEdits {
  changes: Change[];
  /** Of the position as the Log last knew it, and as it is. */
  digests: [known: string, now: string];
  /** What was known has been lost, so today's position has to be stored as the one to go on from. */
  needsCheckpoint?: boolean;
  /** Something has been edited, but there is no telling what. */
  unknown?: boolean;
}

const WHY = 'Edited by hand.';

/** With no digest in the Log, nothing should have been played since the start or the upgrade. If it has, the Log is lost. */
function firstOnRecord(campaign: OpenCampaign): OpenCampaign | undefined {
  const first = readCheckpoint(campaign, LATEST) ?? readCheckpoint(campaign, positionKey(0));
  const known = first && openPosition(campaign, first.position);
  const [ended = 0] = recordedTurns(campaign);
  return first && playedIn(campaign) <= (first.played ?? 0) && ended < (attempt(() => known?.turn) ?? 0)
    ? known
    : undefined;
}

/** Counters says which columns Players and Teams have, so its own changes come first. */
function withChanges(known: OpenCampaign, { changes }: Entry): OpenCampaign {
  const apply = (campaign: OpenCampaign, some: readonly Change[]): OpenCampaign => {
    campaign.draft.because('Logged', () => applyChanges(campaign, some));
    return campaign;
  };
  const ofCounters = changes.filter(({ sheet }) => sheet === COUNTERS_TABLE.sheet);
  if (!ofCounters.length) return apply(known, changes);
  const reopened = openPosition(known, positionOf(apply(known, ofCounters)));
  return apply(
    reopened,
    changes.filter((change) => !ofCounters.includes(change)),
  );
}

/** Goes back through the Log to a position that is on record, and forward again with each entry's changes. */
function followedFromRecord(campaign: OpenCampaign, log: LogReader, wanted: string): OpenCampaign | undefined {
  const fixed = [LATEST, positionKey(0)].flatMap((key) => readCheckpoint(campaign, key) ?? []);
  const since: Entry[] = [];
  const from = ({ position }: Checkpoint): OpenCampaign | undefined => {
    const known = since.reduce(withChanges, openPosition(campaign, position));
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

/** A blank Turn would mean turn 1, which no one wants of a later turn. Another blank setting is an edit like any other. */
function missingSetting({ settingsSheet }: OpenCampaign, setting: Setting, was: Cell): Problem[] {
  const { table } = settingsSheet;
  const row = settingsSheet.rowOf(setting);
  const isThere = row && (setting !== COMMON_SETTINGS.turn || !isBlank(table.cell(row, 'value')));
  if (isThere || plainCell(was) === plainCell(usualCell(setting))) return [];
  // If its name is only misspelt, this says so.
  settingsSheet.read(setting);
  const fix = `Put it back, with ${quote(was)} or with the value that you want now.`;
  const message = `${table.tab} no longer has the setting ${setting.name}, which was in use. ${fix}`;
  return [settingsSheet.problem(setting, message)];
}

function missingTab({ draft }: OpenCampaign, spec: TableSpec): Problem[] {
  const { sheet } = spec;
  const fix = 'Give the tab back its name. To play without it, leave it there and clear its rows.';
  return tabOf(draft.book, spec) === undefined
    ? [{ sheet, message: `There is no ${sheet} tab, and it was in use. ${fix}` }]
    : [];
}

/** What is missing that the latest action shows was in use, for a campaign whose position is not on record. */
export function missingSince(campaign: OpenCampaign, latest: Entry | undefined): Problem[] {
  if (!latest) return [];
  const { action, turn, recording } = latest;
  const read = Object.values<TableSpec>(campaign.ruleset.tables).filter(
    (spec) => spec.houseRules && recording?.inputs.some(({ sheet }) => sheet === spec.sheet),
  );
  return [
    ...missingSetting(campaign, COMMON_SETTINGS.turn, (turn || 1) + Number(action === 'End Turn')),
    ...read.flatMap((spec) => missingTab(campaign, spec)),
  ];
}

/** What was in use must not be read as blank because its row, column or tab has gone. */
function missingFrom(campaign: OpenCampaign, known: OpenCampaign): Problem[] {
  const settings = stateSettings(campaign).flatMap((setting) =>
    missingSetting(campaign, setting, settingCell(known, setting)),
  );
  const earlier = stateTables(known);
  const tables = stateTables(campaign).flatMap((table, i): Problem[] => {
    const was = earlier[i] as Table<Named>;
    const used = stateKeys(was).filter((key) =>
      was.listed.some((row) => was.label(row) && !isBlank(was.cell(row, key))),
    );
    const noTab = used.length ? missingTab(campaign, table.spec) : [];
    if (noTab.length) return noTab;
    return used
      .filter((key) => table.keys.includes(key) && table.listed.length && !table.placement.layout.places.has(key))
      .map((key) => missingColumn(table, key));
  });
  return [...settings, ...tables, ...strandedFigures(campaign, known)];
}

/** A counter's figures are in the column of its name, so typing over that name must not start everyone again. */
function strandedFigures(campaign: OpenCampaign, known: OpenCampaign): Problem[] {
  const [now, before] = [clubsCounters(campaign), clubsCounters(known)];
  const without = (some: Counter[], others: Counter[]): Counter[] =>
    some.filter(({ key, heldBy }) => heldBy !== 'Game' && !others.some((other) => other.key === key));
  return without(before, now).flatMap((old) => {
    const [table, was] = [campaign, known].map(({ draft }) =>
      draft.table(old.heldBy === 'Team' ? 'teams' : 'players'),
    ) as [Table<Named>, Table<Named>];
    const heir = without(now, before).find(
      ({ key, heldBy }) => heldBy === old.heldBy && !table.placement.layout.places.has(key),
    );
    if (!heir || was.listed.every((row) => isBlank(was.cell(row, old.key as Key<Named>)))) return [];
    const { tab, headerRow } = table.placement.layout;
    const at = (campaign.draft.book.read(tab)[headerRow - 1] ?? []).findIndex(
      (cell) => keyword(textOf(cell)) === keyword(old.name),
    );
    const message = `The counter ${old.name} is now called ${heir.name}, and its figures are in this column. Type ${heir.name} over this header. To start everyone again instead, add an empty column headed ${heir.name}.`;
    return at < 0 ? [] : [{ sheet: tab, cell: a1(headerRow, at + 1), message }];
  });
}

function missingColumn(table: Table<Named>, key: Key<Named>): Problem {
  table.refuseSlip(key);
  const message = `${table.tab} no longer has the column ${table.column(key).header}, which was in use. Put it back under that name. To play without it, leave it there and clear its cells.`;
  return { sheet: table.tab, message };
}

/** Rules is no part of the position, since its rows have no names. So each entry records which columns it used. */
export function ruleColumnsOf({ rules }: OpenCampaign): string[] | undefined {
  const used = rules.keys.filter((key) => key !== 'name' && rules.listed.some((row) => !isBlank(rules.cell(row, key))));
  return used.length ? used : undefined;
}

function requireRules(campaign: OpenCampaign, used: readonly string[]): void {
  if (!used.length) return;
  const rules = campaign.draft.table('rules');
  const gone = rules.listed.length
    ? rules.keys.filter((key) => used.includes(key) && !rules.placement.layout.places.has(key))
    : [];
  const problems = [...missingTab(campaign, rules.spec), ...gone.map((key) => missingColumn(rules, key))];
  if (problems.length) throw new Refusal(problems);
}

function isSame(campaign: OpenCampaign, kind: Kind<unknown>, a: Cell, b: Cell): boolean {
  return a === b || plainValue(campaign, kind, a) === plainValue(campaign, kind, b);
}

function tableChanges(campaign: OpenCampaign, was: Table<Named>, now: Table<Named>): Change[] {
  const keys = stateKeys(now);
  const named = (table: Table<Named>): Named[] => table.rows.filter((row) => table.label(row));
  const between = (old: Named | undefined, row: Named | undefined): Change[] =>
    keys.flatMap((key) => {
      const [before, after] = [old ? was.cell(old, key) : '', row ? storable(now.cell(row, key)) : ''];
      if (isSame(campaign, now.column(key).kind, before, after)) return [];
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
    if (!row || isSame(campaign, setting.kind, before, after)) return [];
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
  return [
    ...settings,
    ...stateTables(campaign).flatMap((table, i) => tableChanges(campaign, earlier[i] as Table<Named>, table)),
  ];
}

/** When nothing has been edited, the Log's tail says so, and Turn Records is not read. The draft must have no changes yet. */
export function handEditsOf(campaign: OpenCampaign, log: LogReader): HandEdits {
  const now = positionDigest(campaign);
  const { digests, ruleColumns = [] } = log.lastRequest() ?? {};
  const logged = digests?.[1];
  requireRules(campaign, ruleColumns);
  const unedited: HandEdits = { changes: [], digests: [now, now] };
  if (now === (logged ?? attempt(() => campaign.settingsSheet.read(START_DIGEST))))
    return { ...unedited, needsCheckpoint: tabOf(campaign.draft.book, RECORDS_TABLE) === undefined };
  const known = logged === undefined ? firstOnRecord(campaign) : followedFromRecord(campaign, log, logged);
  const missing = known
    ? missingFrom(campaign, known)
    : missingSince(
        campaign,
        attempt(() => log.lastAction()),
      );
  if (missing.length) throw new Refusal(missing);
  if (known) return { changes: changesBetween(known, campaign), digests: [logged ?? positionDigest(known), now] };
  const needsCheckpoint = canRecord(campaign) && readCheckpoint(campaign, LATEST)?.digest !== now;
  return { changes: [], digests: [logged ?? now, now], needsCheckpoint, unknown: logged !== undefined };
}

/** The entry that logs them, before the action that found them. Undefined if nothing has been edited. */
export function entryFor(
  { changes, digests, unknown }: HandEdits,
  turn: number,
): (Loggable & { recording: Recording }) | undefined {
  if (!changes.length && !unknown) return undefined;
  const request = { command: { action: BY_HAND, unknown }, open: [], note: true as const, digests };
  return {
    action: 'Edit by Hand',
    turn,
    summary: [
      unknown ? 'Cells were edited by hand. Turn Records or the Log is incomplete, so it is not known which.' : WHY,
    ],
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
