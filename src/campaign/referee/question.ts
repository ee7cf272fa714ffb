import { groupBy } from '../../tables/collections.js';
import { type Phrase, wordsOf } from '../../tables/phrase.js';
import { narrowFold } from '../../tables/spelling.js';
import { list } from '../../tables/words.js';

export interface Dice {
  count: number;
  sides: number;
}

/** What a player weighs in choosing a territory. Usual values are left out. */
export interface LandFacts {
  /** Missing if it is 1. */
  value?: number;
  /** Such as "Fort ×2". */
  tags?: string[];
  /** Missing for Plains. */
  terrain?: string;
}

/** "Value 2 · Fort, Mine · Forest". Blank for an option that is no territory. */
export function landNote(facts: LandFacts | null | undefined): string {
  if (!facts) return '';
  const { value = 1, tags = [], terrain = 'Plains' } = facts;
  return [`Value ${value}`, tags.join(', '), terrain].filter(Boolean).join(' · ');
}

export interface Question {
  /** What it is about, as JSON. It stays the same whatever the wording. */
  key: string;
  /** Who decides, as it is shown. */
  to: string;
  /** The player who may answer. Without one, only the organiser may. */
  player?: string;
  text: string;
  options: string[];
  dice?: Dice;
  /** For each option, if any is a territory. It is only shown, and is never stored. */
  land?: (LandFacts | null)[];
  /** It is between different players' forces, so it may be drawn by lot. */
  lot?: boolean;
  /** A sentence, or '', for each option. Only where the first option is the usual one, which a blank reply takes. */
  about?: string[];
  /** It has no options: the reply is typed, and becomes this argument of the command. */
  fills?: string;
}

/** An answer to one question, which is known by its key, its wording or both. */
export interface Answer {
  key?: string;
  question?: string;
  /** An option, or its number. */
  option: string;
  /** The options that it was picked from. If they have changed, it lapses. */
  offered?: string[];
  /** Only for an answer that is final: the faces that Marchwarden rolled, or none for a lot or a pick that led to either. */
  rolled?: number[];
}

/** The last option of a pick that may be declined. Programs are not offered it, so it makes no answer lapse. */
export const TAKE_NOTHING = 'Take nothing';

/** Past this many options, none is numbered, and an answer stands for as long as it is one of them. */
export const MOST_OFFERED = 40;

/** A question on one line. It differs whenever the question or its options do. */
export function wording({ to, text, options }: Question): string {
  return `${to}: ${text} (${list(options, 'or', MOST_OFFERED)})`;
}

/** Each player's questions together, in the order that they were first asked. */
export function byPlayer<T>(items: readonly T[], questionOf: (item: T) => Pick<Question, 'player'>): T[][] {
  return [...groupBy(items, (item) => questionOf(item).player).values()];
}

export function sameKey(a: string, b: string): boolean {
  return a === b || narrowFold(a) === narrowFold(b);
}

export function isAbout({ key, question: worded }: Answer, question: Question): boolean {
  if (key === undefined) return worded === wording(question);
  return sameKey(key, question.key) && (worded === undefined || worded === wording(question));
}

export function hasLapsed({ offered }: Answer, { options }: Question): boolean {
  if (!offered || Math.min(offered.length, options.length) > MOST_OFFERED) return false;
  const sorted = (names: string[]): string =>
    names
      .filter((name) => name !== TAKE_NOTHING)
      .map(narrowFold)
      .sort()
      .join('\n');
  return sorted(offered) !== sorted(options);
}

export function notYours({ player, text }: Question): string {
  return `It is for ${player ?? 'the organiser'} to answer "${text}"`;
}

/** An action whose questions and answers wait on the Answers sheet. */
export interface PendingAction {
  /** The action's name, its turn, and its battle if it has one. */
  key: Phrase;
  title: string;
}

export const D6: Dice = { count: 1, sides: 6 };
export const TWO_D6: Dice = { count: 2, sides: 6 };

/** A roll, and what it needs. A roll for an amount needs nothing. */
export type Test = { for: Phrase; dice: Dice } & Bounds;

export interface Bounds {
  least?: number;
  most?: number;
}

/** As the Log keeps it, beside the roll. */
export type RolledTest = Test & { by: string };

export function diceName({ count, sides }: Dice): string {
  return `${count > 1 ? count : 'a '}d${sides}`;
}

/** Blank if any total will do. */
export function needed({ least, most }: Bounds): string {
  if (most === undefined) return least === undefined ? '' : `${least} or more`;
  return least === undefined ? `${most} or less` : least === most ? String(least) : `${least} to ${most}`;
}

export function isPassed({ least = -Infinity, most = Infinity }: Bounds, total: number): boolean {
  return total >= least && total <= most;
}

export function describeRoll(by: string, test: Test, total: number): string {
  const outcome = needed(test) && `, needing ${needed(test)}, and ${isPassed(test, total) ? 'passes' : 'fails'}`;
  return `${by} rolls ${total} on ${diceName(test.dice)} for ${wordsOf(test.for)}${outcome}.`;
}
