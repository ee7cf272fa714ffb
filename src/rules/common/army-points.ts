import { sum } from '../../tables/collections.js';
import type { Phrase, Piece } from '../../tables/phrase.js';
import { phrase } from '../../tables/phrase.js';
export type Term = [points: number, cause: Piece];

export interface Army {
  points: number;
  /** How the points add up, for the battle's Result. */
  sum: Phrase;
}

/** A penalty cannot take an army below nothing. */
export function addUp(who: Piece, terms: readonly Term[]): Army {
  const points = Math.max(0, sum(terms.map(([amount]) => amount)));
  const working = terms.flatMap(
    ([amount, cause], i) => phrase`${i ? (amount < 0 ? ' − ' : ' + ') : ''}${Math.abs(amount)} ${cause}`,
  );
  return { points, sum: phrase`${who} fields ${points} points (${working}).` };
}
