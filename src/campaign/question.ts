import { list } from '../tables/words.js';

export interface Dice {
  count: number;
  sides: number;
}

export interface Question {
  to: string;
  text: string;
  options: string[];
  dice?: Dice;
}

/** An answer kept with its question, so that it lapses if the question changes. */
export interface KeptAnswer {
  question: string;
  option: string;
}

/** A bare string answers the next question, whatever it is. */
export type Answer = string | KeptAnswer;

/** A question on one line. It differs whenever the question or its options do. */
export function wording({ to, text, options }: Question): string {
  return `${to}: ${text} (${list(options, 'or', 40)})`;
}
