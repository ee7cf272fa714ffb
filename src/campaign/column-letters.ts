import { type Kind, position } from '../tables/kinds.js';
import { fold } from '../tables/spelling.js';

/** A is 1 and AA is 27, as on a sheet. Three letters are more likely a word typed in the wrong column. */
export function columnNumber(letters: string): number | undefined {
  const typed = fold(letters).trim();
  if (!/^[a-z]{1,2}$/.test(typed)) return undefined;
  return [...typed].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 96, 0);
}

/** A place from left to right: a number, or a column's letter. */
export function positionOrLetter(): Kind<number | null> {
  const number = position();
  return {
    ...number,
    read: (cell, directory) =>
      (typeof cell === 'string' ? columnNumber(cell) : undefined) ?? number.read(cell, directory),
  };
}
