import { isBlank, quote, textOf } from '../../tables/cell.js';
import { Fault, type Kind } from '../../tables/kinds.js';
import { loose } from '../../tables/spelling.js';

/**
 * Four of Okabe and Ito's colours, which were chosen for colour-blind readers. The rest are each far from those before
 * and from unclaimed land, as the map tints them.
 */
export const PALETTE = [
  '#0072b2',
  '#e69f00',
  '#009e73',
  '#cc79a7',
  '#551111',
  '#7711ee',
  '#ee3311',
  '#bbee11',
  '#33eeff',
  '#111199',
  '#ee1199',
  '#335511',
  '#11ee11',
  '#771177',
];

const WORDS: Record<string, string> = {
  black: '#222222',
  blue: '#0072b2',
  bone: '#e3dac9',
  brown: '#8c5a2b',
  crimson: '#b0173a',
  cyan: '#33bbee',
  darkblue: '#1a3a7a',
  darkgreen: '#14602f',
  darkred: '#7f1416',
  gold: '#d4a017',
  gray: '#888888',
  green: '#009e73',
  grey: '#888888',
  indigo: '#332288',
  lightblue: '#56b4e9',
  lightgreen: '#90d890',
  lime: '#a4d233',
  magenta: '#d033a0',
  maroon: '#882255',
  navy: '#1a2a6a',
  olive: '#999933',
  orange: '#e69f00',
  pink: '#cc79a7',
  purple: '#7b3294',
  red: '#cc3311',
  silver: '#c0c0c0',
  skyblue: '#56b4e9',
  teal: '#44aa99',
  turquoise: '#30c5c0',
  violet: '#8f5fd0',
  white: '#ffffff',
  yellow: '#f0e442',
};

/** Read as `#rrggbb`. */
export function colour(): Kind<string | null> {
  return {
    input: { type: 'text' },
    read(cell) {
      if (isBlank(cell)) return null;
      const typed = loose(textOf(cell));
      const digits = /^#?([\da-f]{6})$/.exec(typed)?.[1] ?? /^#([\da-f]{3})$/.exec(typed)?.[1]?.replace(/./g, '$&$&');
      const code = digits ? `#${digits}` : Object.entries(WORDS).find(([word]) => word === typed)?.[1];
      return (
        code ?? new Fault(`is ${quote(cell)}. Use a word such as teal or a code such as #0072b2, or leave it blank.`)
      );
    },
    write: (value) => value ?? '',
  };
}

/** A colour as the map's pale tint of it looks, in Oklab times 100. Lightness counts for less, since the map varies it. */
function looks(code: string): number[] {
  const [r = 0, g = 0, b = 0] = [250, 243, 223].map(
    (paper, i) => ((Number.parseInt(code.slice(1 + 2 * i, 3 + 2 * i), 16) + paper) / 510) ** 2.2,
  );
  const l = Math.cbrt(0.412 * r + 0.536 * g + 0.052 * b);
  const m = Math.cbrt(0.212 * r + 0.681 * g + 0.107 * b);
  const s = Math.cbrt(0.088 * r + 0.282 * g + 0.63 * b);
  return [14.7 * l + 55.6 * m - 0.3 * s, 197.8 * l - 242.9 * m + 45.1 * s, 2.6 * l + 78.3 * m - 80.9 * s];
}

/** A club's own colour can be taken for one of the palette's that is less far from it than this. */
const ALIKE = 8;
const known = new Map(PALETTE.map((code) => [code, [code]]));

/** The palette's colours that look like this one. */
function lookalikes(code: string): string[] {
  const gap = (other: string): number => Math.hypot(...looks(other).map((value, i) => value - (looks(code)[i] ?? 0)));
  const found = known.get(code) ?? PALETTE.filter((other) => gap(other) < ALIKE);
  known.set(code, found);
  return found;
}

/** The first of the palette's colours that is like the fewest of those `near`, and then of all that are `taken`. */
export function spareColour(taken: readonly string[], near: readonly string[] = []): string {
  const like = (codes: readonly string[], own: string): number =>
    codes.filter((code) => lookalikes(code).includes(own)).length;
  const costs = PALETTE.map((own) => like(near, own) * taken.length + like(taken, own));
  return PALETTE[costs.indexOf(Math.min(...costs))] as string;
}

/** Fills each missing colour with a spare one. `near` lists for each the others whom it must not look like. */
export function withSpareColours(
  own: readonly (string | null | undefined)[],
  near: readonly number[][] = [],
): string[] {
  const colours = [...own];
  const taken = own.flatMap((code) => code ?? []);
  return own.map((code, i) => {
    if (code) return code;
    // Realms move, so a neighbour's neighbour counts too, though for less.
    const others = near[i]?.flatMap((other) => [...Array<number>(8).fill(other), ...(near[other] ?? [])]);
    const spare = spareColour(
      taken,
      others?.flatMap((other) => colours[other] ?? []),
    );
    taken.push(spare);
    colours[i] = spare;
    return spare;
  });
}

/** For each name, the colour that it says, as Red and the Blue Host do, unless an earlier name has said it. */
export function coloursSaid(names: readonly string[]): (string | undefined)[] {
  const words = new Map(Object.entries(WORDS));
  const said = names.map((name) => name.split(' ').flatMap((word) => words.get(loose(word)) ?? [])[0]);
  return said.map((code, i) => (said.indexOf(code) === i ? code : undefined));
}
