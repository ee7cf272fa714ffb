// What the ways of correcting a result share.

import { isRetyped, scoreKeys } from '../../campaign/battle-records.js';
import type { OpenCampaign } from '../../campaign/open-campaign.js';
import { renamingsIn } from '../../campaign/procedure/mentions.js';
import type { Battle } from '../../campaign/schema/tables.js';
import { type Entry, isByHand, isCorrection, type Recording } from '../../history/log/entry.js';
import { battleIn, type Since } from '../../history/past/entries.js';
import { AT_THE_END } from '../../history/past/retelling.js';
import type { InTheWay } from '../../history/past/rewind.js';
import type { Scores } from '../../history/past/scores.js';
import { IN_ENTRY, type Past, type Stage } from '../../history/past/stage.js';
import { nameAfter } from '../../history/record/renames.js';
import type { Renaming } from '../../tables/phrase.js';
import { Refusal } from '../../tables/problem.js';
import type { Effects } from '../core/action.js';

export type Corrected = NonNullable<Effects['recorded']>;

/** New questions are asked as the correction's own, each under the entry that it comes up in. */
export function stageFor(campaign: OpenCampaign, past: Past): Stage {
  return {
    ...past,
    ask(entry, asked, pending) {
      const battle = battleIn(entry);
      const again = `${battle ?? entry.action} of turn ${entry.turn} is played again, to correct a result. `;
      const lead = entry.number === AT_THE_END ? 'A battle can no longer be fought. ' : isByHand(entry) ? '' : again;
      // It has to reach its player under the name that they have today.
      const { player: then } = asked.question;
      const player = then && nameAfter(then, 'Players', renamingsSince(campaign, past, entry));
      const today = player ? { ...asked, question: { ...asked.question, player, to: player } } : asked;
      return campaign.referee.relay([IN_ENTRY, entry.number], lead, today, pending);
    },
  };
}

function renamingsSince(campaign: OpenCampaign, past: Past, { number }: Entry): Renaming[] {
  const renamings: Renaming[] = [];
  for (const later of number === AT_THE_END ? [] : past.standing()) {
    if (later.number <= number) break;
    renamings.unshift(...renamingsIn(campaign, later));
  }
  return renamings;
}

export function inputFor({ battles }: OpenCampaign, battle: Battle, cells: Scores): Recording['inputs'] {
  return [{ sheet: battles.spec.sheet, row: battle.name, at: battles.rowNumber(battle), cells }];
}

/** The battle's earlier corrections, oldest first. */
export function correctionsOf(battle: Battle, since: Since | undefined): Entry[] {
  return since?.entries.filter((entry) => isCorrection(entry) && battleIn(entry) === battle.name) ?? [];
}

/** Refuses a score that cannot be read, or that has not been retyped. `goesFurther` than the last correction, it need not be. */
export function requireNewScore({ battles }: OpenCampaign, battle: Battle, goesFurther = false): void {
  const faults = scoreKeys(battles).flatMap((key) => battles.problemsAt(battle, key));
  if (faults.length) throw new Refusal(faults);
  if (!goesFurther && battle.resolvedWith && !isRetyped(battles, battle))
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
  const scoreCells = scoreKeys(battles).map((key) => battles.problem(battle, key, '').cell);
  const own = problems.map((problem) => ({
    ...problem,
    cell: problem.cell?.replace(/\d+/, String(battles.rowNumber(battle))),
  }));
  const isScore = own.every(({ sheet, cell = '' }) => sheet === battles.tab && scoreCells.includes(cell));
  if (entry.number === target.number && own.length && isScore) throw new Refusal(own);
}
