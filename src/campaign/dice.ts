import type { Phrase } from '../tables/phrase.js';
import { wordsOf } from '../tables/phrase.js';
import type { Dice } from './question.js';

export const D6: Dice = { count: 1, sides: 6 };
export const TWO_D6: Dice = { count: 2, sides: 6 };

/** A roll, and what it needs. */
export type Test = { for: Phrase; dice: Dice } & ({ least: number } | { most: number });

/** As the Log keeps it, beside the roll. */
export type RolledTest = Test & { by: string };

export function diceName({ count, sides }: Dice): string {
  return `${count > 1 ? count : 'a '}d${sides}`;
}

export function needed(test: Test): string {
  return 'least' in test ? `${test.least} or more` : `${test.most} or less`;
}

export function isPassed(test: Test, total: number): boolean {
  return 'least' in test ? total >= test.least : total <= test.most;
}

export function describeRoll(by: string, test: Test, total: number): string {
  const outcome = isPassed(test, total) ? 'passes' : 'fails';
  return `${by} rolls ${total} on ${diceName(test.dice)} for ${wordsOf(test.for)}, needing ${needed(test)}, and ${outcome}.`;
}
