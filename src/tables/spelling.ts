import leven from 'leven';

const OTHER_DIGIT = /(?![0-9])\p{Nd}/gu;

/** A digit's value, from its code point: Unicode lists each script's digits in order from zero to nine. */
function valueOfDigit(digit: string): number {
  const code = digit.codePointAt(0) as number;
  let first = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
  return (code - first) % 10;
}

/** With 0 to 9 in place of the digits of any other script. */
export function plainDigits(text: string): string {
  return text.replace(OTHER_DIGIT, (digit) => String(valueOfDigit(digit)));
}

const SIGNS: Record<string, string> = { '−': '-', '،': ',', '٫': '.', '٬': "'", '\u061c': '' };

/** A number as a US keyboard would type it. Not all of it is normalised, since "10²" is not 102. */
export function plainNumber(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return plainDigits(text).replace(/[−،٫٬\u061c！-～]/g, (sign) => SIGNS[sign] ?? sign.normalize('NFKC'));
}

// The joiners, U+200C and U+200D, are left out: they spell emoji and some scripts.
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;

/** Whether the text is plain ASCII, as most is, and so needs no Unicode handling. */
function isPlain(text: string): boolean {
  return /^[!-~]+(?: [!-~]+)*$/.test(text);
}

/** Text without the stray spaces and marks that phones and pasting leave in it. */
export function tidy(text: string): string {
  return isPlain(text) ? text : text.replace(INVISIBLE, '').replace(/\s+/g, ' ').trim();
}

/** As `tidy`, for words whose line breaks matter. */
export function tidyLines(text: string): string {
  const lines = text.split(/\r\n?|\n/).map(tidy);
  return lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/**
 * The spelling by which stored names are compared. It must never match more names than it does now: a campaign may have
 * both Maße and Masse, and its Log and answers rely on telling them apart.
 */
export function narrowFold(text: string): string {
  if (isPlain(text)) return text.toLowerCase();
  return tidy(text)
    .normalize('NFC')
    .replace(/[‘’ʼ´]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐‑–]/g, '-')
    .toLowerCase();
}

/** Variation marks, and the joins and vowel points that Arabic and Hebrew may be written with or without. */
const OPTIONAL = /\p{Variation_Selector}|[\u061c\u0640\u200c]|(?=\p{Mn})[\u0591-\u05c7\u064b-\u0652]/gu;

/** Each letter, and what another keyboard types for it. */
const SAME_LETTERS: Record<string, string> = { ς: 'σ', ё: 'е', ş: 'ș', ţ: 'ț', ي: 'ی', ك: 'ک' };
const SAME_SIGNS: Record<string, string> = { '—': '-', '−': '-', '־': '-', '׳': "'", '״': '"' };

/** One spelling for all the ways in which people type the same name. */
export function fold(text: string): string {
  if (isPlain(text)) return text.toLowerCase();
  const narrow = narrowFold(text);
  // Going through capitals makes ß match ss and ı match i. Then drop the dot that İ leaves, and Greek accents.
  const caseless = narrow
    .replace(OPTIONAL, '')
    .normalize('NFKC')
    .toUpperCase()
    .toLowerCase()
    .normalize('NFD')
    .replace(/i\u0307/g, 'i')
    .replace(/(\p{Script=Greek})\p{Mn}+/gu, '$1')
    .normalize('NFC');
  const same = plainDigits(caseless).replace(/[^ -~]/g, (sign) => SAME_LETTERS[sign] ?? SAME_SIGNS[sign] ?? sign);
  return narrowFold(same) || narrow;
}

/** The items that a typed name means: those spelt so, or else any that are the same name on another keyboard. */
export function meantAmong<T>(items: readonly T[], typed: string, nameOf: (item: T) => string): T[] {
  const [narrow, wide] = [narrowFold(typed), fold(typed)];
  const spelt = items.filter((item) => narrowFold(nameOf(item)) === narrow);
  return spelt.length ? spelt : items.filter((item) => fold(nameOf(item)) === wide);
}

const EVERYDAY_SPELLINGS: [RegExp, string][] = [
  [/^the /, ''],
  [/\bcolor\b/, 'colour'],
  [/\bneighbor/, 'neighbour'],
  [/\bpts\b/, 'points'],
  [/\b(victory points|vps)\b/, 'vp'],
];

function everyday(folded: string): string {
  return EVERYDAY_SPELLINGS.reduce((words, [from, to]) => words.replace(from, to), folded);
}

const MOST_REMEMBERED = 5000;

/**
 * Caches a respelling, as the same few headers are compared thousands of times in a run. Calls of it are marked pure,
 * so that the map's bundle can drop them.
 */
function remembering(respell: (text: string) => string): (text: string) => string {
  const known = new Map<string, string>();
  return (text) => {
    let spelt = known.get(text);
    if (spelt !== undefined) return spelt;
    spelt = respell(text);
    if (known.size < MOST_REMEMBERED) known.set(text, spelt);
    return spelt;
  };
}

/** As `narrowFold`, for the names that are indexed whenever a table is opened. */
export const nameKey = /* @__PURE__ */ remembering(narrowFold);

/** For our tabs, headers and settings. Accents count, so that a club's own Alliés column is not our Allies. */
export const keyword = /* @__PURE__ */ remembering((text) => everyday(fold(text)).replace(/[\s'"_.,:?*()-]/g, ''));

/** Letters that Unicode does not take apart into a plain one and an accent. */
const PLAIN_LETTERS: Record<string, string> = { ł: 'l', ø: 'o', đ: 'd', ð: 'd', ħ: 'h', þ: 'th', æ: 'ae', œ: 'oe' };

/** As `fold`, without accents or skin tones. */
export function unaccented(text: string): string {
  if (isPlain(text)) return text.toLowerCase();
  return fold(text)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]|\u200d|\p{Emoji_Modifier}/gu, '')
    .replace(/[łøđðħþæœ]/g, (letter) => PLAIN_LETTERS[letter] as string)
    .normalize('NFC');
}

/** A spelling without accents, spaces or punctuation. Digits stay apart, so that 1/12 does not match 11/2. */
export const loose = /* @__PURE__ */ remembering((text) =>
  everyday(unaccented(text)).replace(/[\s'"_.,:;?!*()/|،、・-]+/g, (gap, at: number, whole: string) =>
    /^\d\d$/.test(`${whole[at - 1]}${whole[at + gap.length]}`) ? '/' : '',
  ),
);

/** Whether a search for `typed` should find `text`. */
export function isFoundBy(text: string, typed: string): boolean {
  return unaccented(text).includes(unaccented(typed));
}

/** Edits between two words. Letters typed in the wrong order count as one slip. */
function slips(a: string, b: string): number {
  const edits = leven(a, b, { maxDistance: 4 });
  return edits === 2 && [...a].sort().join('') === [...b].sort().join('') ? 1 : edits;
}

/** The words that `typed` is most likely a misspelling of. */
export function nearest(typed: string, words: Iterable<string>): string[] {
  let fewest = Math.min(3, Math.ceil(typed.length / 4));
  let found: string[] = [];
  for (const word of words) {
    if (Math.abs(word.length - typed.length) > fewest) continue;
    const edits = slips(typed, word);
    if (edits < fewest) [fewest, found] = [edits, []];
    if (edits === fewest) found.push(word);
  }
  return found;
}

/** Strict enough that a club's own word ("Borders") is not taken for a slip of one of ours ("Orders"). */
export function isSlipOf(typed: string, word: string): boolean {
  const [a, b] = [keyword(typed), keyword(word)];
  // A short word with a letter added is likely another word: "Turns".
  const allowed = b.length < (a.length === b.length ? 4 : 5) ? 0 : b.length < 9 ? 1 : 2;
  return a[0] === b[0] && Math.abs(a.length - b.length) <= allowed && slips(a, b) <= allowed;
}

/** Names in the order that people expect, with "Red 2" before "Red 10". */
export function sortKey(name: string): string {
  return narrowFold(name).replace(/\d+/g, (digits) => digits.padStart(9, '0')) + name;
}
