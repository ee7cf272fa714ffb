import type { Draft } from '../tables/draft.js';
import { refuseOutright } from '../tables/problem.js';
import { fold } from '../tables/spelling.js';
import { list, type Named } from '../tables/words.js';
import { type Answer, type Dice, type KeptAnswer, type Question, wording } from './question.js';

/** Who decides when no one player owns a choice. */
export const ORGANISER: Named = { name: 'Organiser' };

/** The cell that a roll is kept in. */
export interface RollCell {
  table: string;
  rowNumber: number;
  key: string;
}

/** Ends a run at the first question that has no answer yet. */
export class Unanswered extends Error {
  readonly question: Question;
  readonly rollCell: RollCell | undefined;

  constructor(question: Question, rollCell?: RollCell) {
    super(question.text);
    this.question = question;
    this.rollCell = rollCell;
  }
}

const MOST_NUMBERS = 10_000;

function numbersFrom(least: number, most: number): string[] {
  return Array.from({ length: most - least + 1 }, (_, i) => String(least + i));
}

/** Asks the players, and keeps the story of an action. Nothing is ever paused: each run starts again with the answers so far. */
export class Referee {
  readonly story: string[] = [];
  readonly answered: KeptAnswer[] = [];
  private readonly draft: Draft;
  private readonly answers: Answer[];

  constructor(draft: Draft, answers: readonly Answer[]) {
    this.draft = draft;
    this.answers = [...answers];
  }

  /** Tells the players `reason`, and logs it with each change that `edit` makes. */
  because<T>(reason: string, edit: () => T): T {
    this.story.push(reason);
    return this.draft.because(reason, edit);
  }

  /** Logs `reason` with each change, for bookkeeping that is no part of the story. */
  quietly<T>(reason: string, edit: () => T): T {
    return this.draft.because(reason, edit);
  }

  note(sentence: string): void {
    this.story.push(sentence);
  }

  /** What has been told while `work` ran. */
  told(work: () => void): string[] {
    const start = this.story.length;
    work();
    return this.story.slice(start);
  }

  /** With one option, nothing is asked. */
  choose<T extends Named>(who: Named, text: string, options: readonly T[]): T {
    if (!options.length) throw new Error(`There is no option for: ${text}`);
    const picked = options.length > 1 ? this.ask({ to: who.name, text, options: options.map(({ name }) => name) }) : 0;
    return options[picked] as T;
  }

  chooseWord<W extends string>(who: Named, text: string, words: readonly W[]): W {
    return this.choose(
      who,
      text,
      words.map((name) => ({ name })),
    ).name;
  }

  chooseNumber(who: Named, text: string, least: number, most: number): number {
    return Number(this.chooseWord(who, text, numbersFrom(least, Math.min(most, least + MOST_NUMBERS))));
  }

  agrees(who: Named, text: string): boolean {
    return this.chooseWord(who, text, ['Yes', 'No']) === 'Yes';
  }

  roll(who: Named, text: string, dice: Dice, keptIn: RollCell): number {
    const options = numbersFrom(dice.count, dice.count * dice.sides);
    return dice.count + this.ask({ to: who.name, text, options, dice }, keptIn);
  }

  spare(): KeptAnswer[] {
    return this.answers.filter((answer) => typeof answer !== 'string');
  }

  private ask(question: Question, rollCell?: RollCell): number {
    const asked = wording(question);
    const at = this.answers.findIndex((answer) => typeof answer === 'string' || answer.question === asked);
    const [answer] = at < 0 ? [] : this.answers.splice(at, 1);
    if (answer === undefined) throw new Unanswered(question, rollCell);
    const given = typeof answer === 'string' ? answer : answer.option;
    const picked = question.options.findIndex((option) => fold(option) === fold(given));
    if (picked < 0) {
      if (typeof answer !== 'string') throw new Unanswered(question, rollCell);
      refuseOutright(`"${given}" is no answer to "${question.text}" Answer ${list(question.options, 'or')}.`);
    }
    this.answered.push({ question: asked, option: question.options[picked] as string });
    return picked;
  }
}
