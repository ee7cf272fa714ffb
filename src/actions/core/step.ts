// What a face sends to `submit`, and what comes back.

import { type Answer, type Question, wording } from '../../campaign/referee/question.js';
import type { Command } from '../../history/log/entry.js';
import type { Address } from '../../tables/change.js';
import type { Detour, Problem, Way } from '../../tables/problem.js';
import type { Actor, Context } from './action.js';
import type { Forget } from './answer-sheet.js';

export type Face = 'Menu' | 'Panel' | 'Phone' | 'Page' | 'Node' | 'Command line' | 'By itself';

/** How far a command has got. */
export interface Progress {
  /** With `seen`, if it comes from one of the view's offers. */
  command: Command;
  /** Those that are not on the Answers sheet yet. */
  answers?: Answer[];
  /** Stored answers that are taken back. */
  forget?: Forget;
  /** The fingerprint of the preview that was agreed to. */
  confirmed?: string;
  /** A name for the request, so that sending it again cannot act twice. */
  id?: string;
}

export interface Submission extends Progress {
  actor: Actor;
  face: Face;
  /** May refuse a command that its actor has the right to, before it runs. */
  check?: (context: Context) => void;
}

/** What the next Progress is made from. */
export interface SoFar {
  command: Command;
  /** Of the step that is being taken, which may be one that has to come before the command. */
  title: string;
  answered: (Answer & { key: string; question: string; to?: string })[];
  /** Answers to questions that have not come up this time. */
  spare: Answer[];
  /** The Answers sheet has them, so they need not be sent again. */
  stored: boolean;
}

export interface Listed {
  question: Question;
  /** Why an answer that was given is not taken. */
  note?: string;
  /** Its Answer cell. */
  place?: Address;
}

export type Step = {
  notices: string[];
  /** Sealed orders were revealed on the way, whatever came after. */
  revealed?: boolean;
} & (
  | ({
      status: 'question';
      question: Question;
      /** Why an answer that was given is not taken. */
      note?: string;
      /** That answer, if it is no option. */
      mistyped?: string;
      /** This question and the others that can be answered now, if there are any. */
      together?: Listed[];
      /** Another way on, which asks fewer questions. */
      instead?: Detour<Command>['instead'];
    } & SoFar)
  | ({
      status: 'preview';
      summary: string[];
      fingerprint: string;
      /** The campaign changed after an earlier preview was agreed to, so nothing was written. */
      stale: boolean;
      instead?: Detour<Command>['instead'];
    } & SoFar)
  | {
      status: 'done';
      command: Command;
      summary: string[];
      notes: string[];
      /** What an Undo took back. */
      undone?: string;
      /** An earlier try of this request had done it. */
      repeated?: boolean;
    }
  | {
      status: 'refused';
      problems: Problem[];
      instead?: Detour<Command>['instead'];
      /** What its sender saw has changed. */
      stale?: boolean;
    }
);

/** The other ways on that a step offers, the better first. */
export function waysOn(step: Step): Way<Command>[] {
  const instead = 'instead' in step ? step.instead : undefined;
  return instead ? [instead, ...(instead.otherwise ? [instead.otherwise] : [])] : [];
}

/** Stored answers are not sent back, since their players may change them while this step is on show. */
export function goOn({ command, answered, spare, stored }: SoFar): Progress & { answers: Answer[] } {
  return { command, answers: stored ? [] : [...answered, ...spare] };
}

/** For a roll, the option ROLL has Marchwarden make it. */
export function answering(step: SoFar, ...picks: [Question, string][]): Progress {
  const next = goOn(step);
  for (const [question, option] of picks) {
    if (question.fills) next.command = { ...next.command, [question.fills]: option };
    else next.answers.push({ key: question.key, question: wording(question), option });
  }
  return next;
}

/** What Back takes back: the latest of the answers given here, whose keys are `given`, or else the last in the action. */
export function lastAnswer(step: SoFar, given: readonly string[] = []): SoFar['answered'][number] | undefined {
  const free = step.answered.filter(({ rolled }) => !rolled);
  return given.flatMap((key) => free.filter((answer) => answer.key === key)).pop() ?? free.pop();
}

/** Nothing, if no answer can be taken back. */
export function goBack(step: SoFar, given?: readonly string[]): Progress | undefined {
  const last = lastAnswer(step, given);
  return (
    last && { ...goOn({ ...step, answered: step.answered.filter((other) => other !== last) }), forget: [last.key] }
  );
}
