// What the ways of correcting a result share.

import { isRetyped } from '../../campaign/battle-records.js';
import type { OpenCampaign } from '../../campaign/open-campaign.js';
import type { Battle } from '../../campaign/schema/tables.js';
import { describeEntry, type Entry, type Recording } from '../../history/log/entry.js';
import { IN_ENTRY, type Past, type Stage } from '../../history/past/retelling.js';
import type { InTheWay } from '../../history/past/rewind.js';
import { stateTables } from '../../history/record/position.js';
import type { Cell } from '../../tables/cell.js';
import type { Change } from '../../tables/change.js';
import { Refusal } from '../../tables/problem.js';
import type { Effects } from '../core/action.js';

export type Corrected = NonNullable<Effects['recorded']>;

/** New questions are asked as the correction's own, each under the entry that it comes up in. */
export function stageFor({ referee }: OpenCampaign, past: Past): Stage {
  return {
    ...past,
    ask: (entry, asked, pending) =>
      referee.relay([IN_ENTRY, entry.number], `In ${describeEntry(entry)}: `, asked, pending),
  };
}

export function inputFor({ battles }: OpenCampaign, battle: Battle, cells: Record<string, Cell>): Recording['inputs'] {
  return [{ sheet: battles.spec.sheet, row: battle.name, at: battles.rowNumber(battle), cells }];
}

export function requireRetyped({ battles }: OpenCampaign, battle: Battle): void {
  if (battle.resolvedWith && !isRetyped(battles, battle))
    battles.refuse(
      battle,
      'name',
      `${battle.name} has the score that it was resolved with. Type the right score into its row first.`,
    );
}

/** What a phone was told of the old ruling is no longer so. A question that waits there is left to its own face. */
export function clearOldReply({ battles }: OpenCampaign, battle: Battle): void {
  if (!battles.peek(battle, 'asked')) battles.clear(battle, 'question');
}

/** If it is the new score itself that cannot be ruled on, that is pointed out in the battle's own row. */
export function refuseBadScore(
  { battles }: OpenCampaign,
  battle: Battle,
  target: Entry,
  { entry, problems }: InTheWay,
): void {
  if (
    entry.number !== target.number ||
    !entry.recording ||
    !problems.every(({ sheet, cell }) => sheet === battles.tab && cell)
  )
    return;
  throw new Refusal(
    problems.map((problem) => ({ ...problem, cell: problem.cell?.replace(/\d+/, String(battles.rowNumber(battle))) })),
  );
}

/** What an entry did to the map and the players. */
export function rulingIn(campaign: OpenCampaign, { changes }: Entry): Change[] {
  const sheets = stateTables(campaign).map(({ spec }) => spec.sheet);
  return changes
    .filter(({ sheet }) => sheets.includes(sheet))
    .map(({ sheet, row, column, before, after }) => ({ sheet, row, column, before, after, why: '' }));
}
