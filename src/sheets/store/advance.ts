import { type Command, TITLES, TYPING } from '../../actions/command.js';
import { play, recordRoll, type World } from '../../actions/play.js';
import { openUnchecked } from '../../campaign/open-campaign.js';
import type { Answer, Dice, KeptAnswer, Question } from '../../campaign/question.js';
import type { Ruleset } from '../../campaign/ruleset.js';
import { fingerprint, type Plan, writesOf } from '../../tables/change.js';
import { causeOf, failure, problemsFrom } from '../../tables/failure.js';
import { attempt, type Problem, Refusal } from '../../tables/problem.js';
import { redraw } from '../cells/draw.js';
import { makeOrdersSheet } from '../cells/format-tables.js';
import { rejectingCells } from '../cells/guards.js';
import { commit, type Settled, settle, typeIn } from './journal.js';
import { KeptAnswers } from './kept-answers.js';
import { withLock } from './lock.js';

/** How far a command has got. Every face of the add-on sends one of these, and shows the Step that comes back. */
export interface Progress {
  command: Command;
  answers: Answer[];
  /** The fingerprint of the preview that was agreed to, or true to go ahead with no preview. */
  confirmed?: string | true;
  /** Roll the dice, if the next question is a roll. */
  roll?: boolean;
  /** Keep the answers to Run Orders and End Turn on the Answers sheet. With `recall`, start from those that it has. */
  keeping?: 'keep' | 'recall';
}

/** What the next Progress is made from. */
interface SoFar {
  command: Command;
  answered: KeptAnswer[];
  /** Answers to questions that have not come up this time. */
  spare: KeptAnswer[];
}

export type Step = { notices: string[] } & (
  | ({ status: 'question'; question: Question } & SoFar)
  | ({
      status: 'preview';
      summary: string[];
      fingerprint: string;
      /** The campaign changed after an earlier preview was agreed to, so nothing was written. */
      stale: boolean;
    } & SoFar)
  | { status: 'done'; command?: Command; summary: string[]; notes: string[] }
  | { status: 'refused'; problems: Problem[] }
);

function throwDice({ count, sides }: Dice): number[] {
  return Array.from({ length: count }, () => 1 + Math.floor(Math.random() * sides));
}

/** A write that fails is taken back at once if Sheets allows it, and otherwise by the next action. */
function commitOrTakeBack(rulesets: readonly Ruleset[], settled: Settled, plan: Plan, who: string): Settled {
  const lastEntry = settled.log.tail?.latest();
  try {
    commit(settled, plan, who);
    return settled;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const now = settle(rulesets);
    const logged = now.log.tail?.latest() !== lastEntry;
    if (logged && now.finished !== false) return now;
    const rejecting = logged ? rejectingCells(now.workbook, writesOf(plan)) : [];
    throw new Refusal([...rejecting, failure(error, 'Nothing was changed. Try again.')]);
  }
}

/** A convenience that fails is reported, and never fails the action. */
function aside(notices: string[], what: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    notices.push(`${what} ${causeOf(error)}`);
  }
}

function takeStep(rulesets: readonly Ruleset[], progress: Progress, who: string, notices: string[]): Step {
  const settled = settle(rulesets);
  notices.push(...settled.notices);
  const { action } = progress.command;
  const kept =
    progress.keeping && (action === 'run-orders' || action === 'end-turn')
      ? new KeptAnswers(settled.workbook, TITLES[action])
      : undefined;
  const recalled =
    progress.keeping === 'recall'
      ? attempt(() => kept?.recall(openUnchecked(settled.workbook, rulesets).turn))
      : undefined;
  const world: World = { book: settled.workbook, rulesets, lastAction: () => settled.log.lastAction() };
  const { turn, command, answered, spare, ...outcome } = play(world, progress.command, [
    ...progress.answers,
    ...(recalled ?? []),
  ]);
  const keep = (answers: KeptAnswer[], waiting?: Question): void =>
    aside(notices, 'The answers could not be kept on the Answers sheet.', () => kept?.keep(turn, answers, waiting));

  if ('question' in outcome) {
    const { question, rollCell } = outcome;
    if (!progress.roll || !question.dice || !rollCell) {
      keep([...answered, ...spare], question);
      return { status: 'question', question, command, answered, spare, notices };
    }
    const { plan, rowName } = recordRoll(world, rollCell, throwDice(question.dice));
    commitOrTakeBack(rulesets, settled, plan, who);
    notices.push(...plan.summary);
    return takeStep(
      rulesets,
      { command: 'battle' in command ? { ...command, battle: rowName } : command, answers: [...answered, ...spare] },
      who,
      notices,
    );
  }

  const { plan } = outcome;
  const { confirmed } = progress;
  const current = confirmed === true ? undefined : fingerprint(plan);
  if (current !== undefined && current !== confirmed) {
    keep(answered);
    return {
      status: 'preview',
      summary: plan.summary,
      fingerprint: current,
      stale: confirmed !== undefined,
      command,
      answered,
      spare: [],
      notices,
    };
  }
  if (TYPING.includes(action)) {
    typeIn(settled.workbook, plan);
    return {
      status: 'done',
      command,
      summary: plan.summary,
      notes: redraw(settled.workbook, rulesets).failures,
      notices,
    };
  }
  const { workbook } = commitOrTakeBack(rulesets, settled, plan, who);
  // The draft is the campaign as it now stands, unless names have changed under what it had already read.
  const reusable = plan.undoes === undefined && !plan.changes.some(({ naming, added }) => naming && !added);
  const { notes, failures } = redraw(workbook, rulesets, reusable ? outcome.campaign : undefined);
  notices.push(...failures);
  keep([]);
  if (action === 'run-orders')
    aside(notices, 'The Orders sheet could not be made.', () => notes.push(...makeOrdersSheet(workbook, rulesets)));
  return { status: 'done', command, summary: plan.summary, notes, notices };
}

/** Like `advance`, for a caller that holds the lock already. */
export function advanceLocked(rulesets: readonly Ruleset[], progress: Progress, who: string): Step {
  const notices: string[] = [];
  try {
    return takeStep(rulesets, progress, who, notices);
  } catch (error) {
    return { status: 'refused', problems: problemsFrom(error), notices };
  }
}

/** Reads the sheets afresh under the lock, and runs the command again: as far as a question, a preview, or the write. */
export function advance(rulesets: readonly Ruleset[], progress: Progress, who: string): Step {
  try {
    return withLock(() => advanceLocked(rulesets, progress, who));
  } catch (error) {
    return { status: 'refused', problems: problemsFrom(error), notices: [] };
  }
}
