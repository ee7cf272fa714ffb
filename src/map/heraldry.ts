import type { Chart } from '../views/chart.js';
import { mix } from '../views/ink.js';
import { PAPER, plain } from './markup.js';

export const UNCLAIMED = '#ebe0c0';

/** How a player is shown. */
export interface Arms {
  name: string;
  colour: string;
  /** The colour of their land: pale enough for dark lettering. */
  tint: string;
  letter: string;
}

/** Colours repeat in a large club, so a player with no letter of their own gets one that no one else has. */
export function armsOf({ players }: Chart): Arms[] {
  const taken = new Set(players.map(({ letter }) => letter?.toUpperCase()));
  const spareLetter = (name: string): string => {
    const words = plain(name).toUpperCase().replace(/^THE /, '');
    const [first = 'X', ...rest] = words.match(/[\p{L}\p{N}]/gu) ?? [];
    const seconds = ['', ...(words.match(/ \p{L}/gu) ?? []), ...rest.filter((sign) => /\D/.test(sign))];
    let letter = seconds.map((second) => first + second.trim()).find((option) => !taken.has(option));
    for (let n = 2; !letter; n++) if (!taken.has(first + n)) letter = first + n;
    taken.add(letter);
    return letter;
  };
  return players.map(({ name, colour: given, letter, retired }) => {
    const colour = /^#[\da-f]{6}$/i.test(given) ? given : '#888888';
    return {
      name: retired ? `${name} (retired)` : name,
      colour,
      tint: mix(colour, PAPER, 0.56),
      letter: letter || spareLetter(name),
    };
  });
}
