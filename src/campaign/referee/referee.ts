import type { Draft } from '../../tables/draft.js';
import { type Phrase, phraseOf, wordsOf } from '../../tables/phrase.js';
import { Refusal } from '../../tables/problem.js';
import type { Named } from '../../tables/words.js';
import {
  type Answer,
  describeRoll,
  diceName,
  hasLapsed,
  isAbout,
  isPassed,
  needed,
  type PendingAction,
  type Question,
  type RolledTest,
  sameKey,
  TAKE_NOTHING,
  type Test,
} from './question.js';
import { namesAnother, optionsNamed, optionTyped } from './typed-answer.js';

/** Who decides when no one player owns a choice. A player may have the same name, so it is told by identity. */
export const ORGANISER: Named = { name: 'Organiser' };

/** What a question is about: a word for its kind, then the rows that it concerns. Stored answers hang on it. */
export type Topic = readonly [kind: string, ...about: (string | number | Named)[]];

/** An option that is no row, but is named after rows, says which. */
export type Choice = Named & { readonly phrase?: Phrase };

/** A question, with its options in a form that can follow a rename. */
export interface Asked {
  question: Question;
  optionAt(index: number): Phrase;
  /** For a question that a correction passes on: the action that it belongs to, and how that asks it. */
  origin?: { pending: PendingAction; asked: Asked };
}

export interface Answered extends Asked {
  picked: number;
  answer: Answer;
  /** Marchwarden has only just rolled or drawn it, so it is not stored yet. */
  cast?: boolean;
  /** A roll or a lot of Marchwarden's has just followed from it. */
  ledToChance?: boolean;
  test?: RolledTest;
  /** For a lot that was drawn, the sentence that tells of it. */
  lot?: string;
}

/** Gives an answer in place of the `given` one: a roll or a lot of Marchwarden's, or a program's next answer. */
export type AnswerSource = (question: Question, given: Answer | undefined) => Answer | undefined;

/** One step that a force took. */
export interface Leg {
  kind: 'move' | 'retreat';
  player: string;
  banner?: string;
  from: string;
  to: string;
}

/** Something that the news tells. The holder of land may be a team. */
export interface Deed {
  did:
    | ('take' | 'annex' | 'raze' | 'recover')
    | ('raise' | 'lose' | 'scatter')
    | ('join' | 'retire' | 'ally' | 'part')
    | ('act' | 'note' | 'tag' | 'untag');
  who?: string;
  /** Whose the land was, or the other party to an alliance. */
  whom?: string;
  place?: string;
  banner?: string;
  /** The club's own words: an action's name, a note or a tag. */
  what?: string;
}

/** Ends a run at the first question that has no answer yet. */
export class Unanswered extends Error {
  readonly asked: Asked;
  /** An answer that was given, and will not do. */
  readonly rejected: Answer | undefined;

  /** Why it will not do, if that is not plain from the options. */
  readonly why: string | undefined;

  constructor(asked: Asked, rejected?: Answer, why?: string) {
    super(asked.question.text);
    this.why = why;
    this.asked = asked;
    this.rejected = rejected;
  }
}

const MOST_LUCK = 11;

function numbersFrom(least: number, most: number): Choice[] {
  return Array.from({ length: most - least + 1 }, (_, i) => ({ name: String(least + i) }));
}

/** Asks the players, and keeps the story of an action. Nothing is ever paused: each run starts again with the answers so far. */
export class Referee {
  readonly story: string[] = [];
  readonly answered: Answered[] = [];
  readonly legs: Leg[] = [];
  /** The sentences of the story that go into the turn's news as they are. */
  readonly news: string[] = [];
  /** What house rules did that no cell's change shows. */
  readonly deeds: Deed[] = [];
  /** The story's sentences that are advice about other open games, which is soon out of date. */
  readonly asides: string[] = [];
  /** When a pick may be declined: always, only where there is a question anyway, or only if an answer says so. */
  declining: 'always' | 'if asked' | 'if answered' = 'if answered';
  source: AnswerSource | undefined;
  /** Whether the organiser's choices go by lot. */
  drawsLots = (): boolean => false;
  /** A non-player's questions are the organiser's to answer. */
  isNonPlayer = (_who: Named): boolean => false;
  /** A roll or a lot has mattered to the run. */
  metChance = false;
  /** The answers since the last `join` that were given inside a strand. */
  private readonly strands = new Map<Answered, unknown>();
  private strand: unknown;
  /** During a trial, how its questions are answered. */
  private supposing: { luck: number; hasAsked: boolean } | undefined;
  private readonly stopped = new Map<unknown, Unanswered>();
  private readonly draft: Draft;
  private readonly timesAsked = new Map<string, number>();
  private readonly requested: readonly Answer[];
  private answers: Answer[];

  constructor(draft: Draft, answers: readonly Answer[]) {
    this.draft = draft;
    this.requested = answers;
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

  /** As `because`, and the reason is news too. */
  announce(reason: string, edit: () => void = () => {}): void {
    this.news.push(reason);
    this.because(reason, edit);
  }

  /** What has been told while `work` ran. */
  told(work: () => void): string[] {
    const start = this.story.length;
    work();
    return this.story.slice(start);
  }

  /** Runs `work`, and takes back all that it changed and told. No one is asked: dice fall high, and the first option is taken. */
  trial<T>(work: () => T, supposing = { luck: 0, hasAsked: false }): T {
    const [told, steps, news, outer] = [this.story.length, this.legs.length, this.news.length, this.supposing];
    const deeds = this.deeds.length;
    this.supposing = outer ?? supposing;
    try {
      return this.draft.trial(work);
    } finally {
      this.story.length = told;
      this.legs.length = steps;
      this.news.length = news;
      this.deeds.length = deeds;
      this.supposing = outer;
    }
  }

  /** A trial that is refused only if high dice, low dice and each of the first few options all lead to a refusal. */
  trialWithLuck<T>(work: () => T): T {
    let first: unknown;
    for (let luck = 0; ; luck++) {
      const supposing = { luck, hasAsked: false };
      try {
        return this.trial(work, supposing);
      } catch (error) {
        first ??= error;
        if (!(error instanceof Refusal) || !supposing.hasAsked || luck === MOST_LUCK) throw first;
      }
    }
  }

  /** Records a step for the map's arrows. `force` is a banner, or a player's loose points. */
  moved(kind: Leg['kind'], force: (Named & { player: Named }) | { player: Named }, from: Named, to: Named): void {
    const banner = 'name' in force ? force.name : undefined;
    if (from !== to) this.legs.push({ kind, player: force.player.name, banner, from: from.name, to: to.name });
  }

  /** With one option, nothing is asked. */
  choose<T extends Choice>(who: Named, topic: Topic, text: string, options: readonly T[]): T {
    if (!options.length) throw new Error(`There is no option for: ${text}`);
    return options[options.length > 1 ? this.ask(who, topic, text, options) : 0] as T;
  }

  /** A pick that may be declined, and then gives nothing. */
  chooseOrDecline<T extends Choice>(who: Named, topic: Topic, text: string, options: readonly T[]): T | undefined {
    const key = JSON.stringify(phraseOf(topic));
    const isOffered =
      this.declining === 'always' ||
      (this.declining === 'if asked' && options.length > 1) ||
      this.answers.some((answer) => answer.option === TAKE_NOTHING && sameKey(answer.key ?? '', key));
    const picked = this.choose<Choice>(who, topic, text, isOffered ? [...options, { name: TAKE_NOTHING }] : options);
    return options.find((option) => option === picked);
  }

  /** The organiser's choice between different players' forces, which a club may have drawn by lot. */
  chooseOrDraw<T extends Choice>(topic: Topic, text: string, options: readonly T[]): T {
    if (options.length < 2) return this.choose(ORGANISER, topic, text, options);
    const picked = options[this.ask(ORGANISER, topic, text, options, { lot: true })] as T;
    const answered = this.answered[this.answered.length - 1] as Answered;
    if (!this.supposing && answered.answer.rolled && this.drawsLots()) {
      answered.lot = `${text} The lot falls on ${picked.name}.`;
      this.note(answered.lot);
    }
    return picked;
  }

  /** The organiser's choice, where the first option is the usual one or the best guess. */
  suggest<T extends Choice & { about?: string }>(topic: Topic, text: string, options: readonly T[]): T {
    const about = options.map((option) => option.about ?? '');
    return options[options.length > 1 ? this.ask(ORGANISER, topic, text, options, { about }) : 0] as T;
  }

  chooseWord<W extends string>(who: Named, topic: Topic, text: string, words: readonly W[]): W {
    const options = words.map((name) => ({ name }));
    return this.choose(who, topic, text, options).name;
  }

  agrees(who: Named, topic: Topic, text: string): boolean {
    return this.chooseWord(who, topic, text, ['Yes', 'No']) === 'Yes';
  }

  roll(who: Named, topic: Topic, text: string, test: Test): number {
    const { dice } = test;
    const total = dice.count + this.ask(who, topic, text, numbersFrom(dice.count, dice.count * dice.sides), { dice });
    if (!this.supposing) (this.answered[this.answered.length - 1] as Answered).test = { ...test, by: who.name };
    return total;
  }

  /** Asks for a roll, saying what it needs, tells how it went, and gives its total. */
  rollOpenly(who: Named, topic: Topic, test: Test): number {
    const needs = needed(test) && ` It needs ${needed(test)}.`;
    const total = this.roll(
      who,
      topic,
      `What did you roll on ${diceName(test.dice)} for ${wordsOf(test.for)}?${needs}`,
      test,
    );
    this.note(describeRoll(who === ORGANISER ? 'The organiser' : who.name, test, total));
    return total;
  }

  passes(who: Named, topic: Topic, test: Test): boolean {
    return isPassed(test, this.rollOpenly(who, topic, test));
  }

  /** The answer to a topic that can no longer be changed: Marchwarden's roll, or a pick that led to one. */
  finalAnswer(topic: Topic): string | undefined {
    const key = JSON.stringify(phraseOf(topic));
    this.metChance = true;
    return this.answers.find((answer) => answer.rolled && sameKey(answer.key ?? '', key))?.option;
  }

  /**
   * Runs `work`, which must depend on no other strand since the last `join`. If it meets a question with no answer, the
   * rest of its strand is skipped and the other strands go on, so that their questions are asked together.
   */
  apart<T>(strand: unknown, work: () => T): T | undefined {
    if (this.stopped.has(strand)) return undefined;
    const outer = this.strand;
    this.strand = strand;
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Unanswered)) throw error;
      this.stopped.set(strand, error);
      return undefined;
    } finally {
      this.strand = outer;
    }
  }

  /** The questions that strands have stopped at, in the order that they were met. */
  waiting(): Unanswered[] {
    return [...this.stopped.values()];
  }

  isWaiting(strand: unknown): boolean {
    return this.stopped.has(strand);
  }

  /** Ends the run if any strand has stopped, since what follows depends on them. */
  join(): void {
    if (this.supposing) return;
    for (const unanswered of this.stopped.values()) throw unanswered;
    this.strands.clear();
  }

  /** Takes in stored answers. They come before the request's, so whoever answered first is not overruled. */
  recall(stored: readonly Answer[]): void {
    const rolls = stored.filter(({ rolled }) => rolled);
    this.answers = [...rolls, ...stored.filter(({ rolled }) => !rolled), ...this.answers];
  }

  /** The answers that no question has taken. */
  spare(): Answer[] {
    return this.answers;
  }

  /** A topic that comes up again in one action is numbered. */
  private keyOf(topic: Topic): string {
    const first = JSON.stringify(phraseOf(topic));
    const times = (this.timesAsked.get(first) ?? 0) + 1;
    this.timesAsked.set(first, times);
    return times === 1 ? first : JSON.stringify(phraseOf([...topic, times]));
  }

  private ask(
    who: Named,
    topic: Topic,
    text: string,
    choices: readonly Choice[],
    extra: Pick<Question, 'dice' | 'lot' | 'about'> = {},
  ): number {
    if (this.supposing) {
      const { luck } = this.supposing;
      this.supposing.hasAsked = true;
      return extra.dice ? (luck % 2 ? 0 : choices.length - 1) : (luck >> 1) % choices.length;
    }
    const options = choices.map(({ name }) => name);
    const player = who === ORGANISER || this.isNonPlayer(who) ? undefined : who.name;
    const question: Question = { key: this.keyOf(topic), to: who.name, player, text, options, ...extra };
    const asked = {
      question,
      optionAt: (i: number): Phrase => choices[i]?.phrase ?? phraseOf(choices.slice(i, i + 1)),
    };

    return this.answer(asked).picked;
  }

  /** Passes on a question from an action that is being played again, and gives the answer as that action needs it. */
  relay(topic: Topic, lead: string, inner: Asked, pending: PendingAction | undefined): Answer {
    const key = JSON.stringify([...phraseOf(topic), ...JSON.parse(inner.question.key)]);
    const question = { ...inner.question, key, text: lead + inner.question.text };
    const { picked, answer } = this.answer({
      question,
      optionAt: inner.optionAt,
      origin: pending && { pending, asked: inner },
    });
    return { key: inner.question.key, option: question.options[picked] as string, rolled: answer.rolled };
  }

  private answer(asked: Asked): Answered {
    const { question } = asked;
    if (question.dice || question.lot) this.metChance = true;
    const about = this.answers.filter((answer) => isAbout(answer, question));
    const fitting = about.find((answer) => this.indexOf(answer, asked) >= 0);
    // A roll that was made for other options is no mistake of anyone's, so it is passed over in silence.
    const unfit = about.filter(({ rolled }) => !rolled);
    const given = fitting ?? unfit.find((answer) => this.requested.includes(answer)) ?? unfit[0];
    const supplied = given?.rolled ? undefined : this.source?.(question, given);
    this.answers = this.answers.filter((other) => other !== given);
    const answer = supplied ?? given;
    const picked = answer ? this.indexOf(answer, asked) : -1;
    if (!answer || picked < 0) throw new Unanswered(asked, answer);
    if (supplied?.rolled) this.markWhatLedHere();
    const answered = { ...asked, picked, answer, cast: !!supplied?.rolled };
    this.answered.push(answered);
    if (this.strand !== undefined) this.strands.set(answered, this.strand);
    return answered;
  }

  /** The place among the options of the one that an answer means, or -1. */
  private indexOf(answer: Answer, { question, optionAt }: Asked): number {
    const meant = optionMeant(answer, question);
    const [option, other] = meant === undefined ? [] : optionsNamed(question.options, meant);
    if (option === undefined || other !== undefined) return -1;
    const at = question.options.indexOf(option);
    return namesAnother(this.draft, answer.option, optionAt(at)) ? -1 : at;
  }

  /** No one may see a die and then choose again. Other strands had no part in it. */
  private markWhatLedHere(): void {
    for (const earlier of this.answered)
      if (!earlier.question.dice && (this.strands.get(earlier) ?? this.strand) === this.strand)
        earlier.ledToChance = true;
  }
}

/** A typed number means the option that was shown beside it. */
function optionMeant(answer: Answer, question: Question): string | undefined {
  if (hasLapsed(answer, question)) return undefined;
  return optionTyped(answer.offered ?? [], answer.option) ?? optionTyped(question.options, answer.option);
}

/** How far a run got with its questions. */
export interface Run {
  answered: Answered[];
  /** The questions that have no answer. None depends on another. */
  unanswered: Unanswered[];

  /** Answers to questions that it did not come to. */
  spare: Answer[];
}
