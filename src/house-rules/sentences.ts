// Rules in words.

import { needed } from '../campaign/referee/question.js';
import type { Rule } from './rule.js';
import type { PlaceTest } from './terms.js';

/** A club's own words, with a full stop if they lack one. */
export function sentence(words: string): string {
  return /[.!?…。！？]["”')]?$/.test(words) ? words : `${words}.`;
}

export function placeTestText(test: PlaceTest): string {
  return `${test.not ? 'not ' : ''}${'tag' in test ? test.tag : test.state}`;
}

/** What a gain hung on, in short: "Mine; not Cut off; 1 for each 3 Territories held". Dice are told as they are rolled. */
export function conditionsOf({ where, gift, forEach, onlyIf, max }: Rule): string {
  const amount = 'amount' in gift ? gift.amount : undefined;
  const rate = forEach && `${amount?.text} for each ${forEach.per > 1 ? `${forEach.per} ` : ''}${forEach.figure.text}`;
  return [
    ...where.map(placeTestText),
    rate ?? (amount?.dice && amount.text),
    ...onlyIf.map((test) => test.of.kind !== 'dice' && `${test.of.text} ${needed(test)}`),
    max !== undefined && `at most ${max}`,
  ]
    .filter(Boolean)
    .join('; ');
}
