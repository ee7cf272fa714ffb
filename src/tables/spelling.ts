import leven from 'leven';

// The joiners, U+200C and U+200D, are left out: they spell emoji and some scripts.
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;

/** Most text is, and then needs no more work. */
function isPlain(text: string): boolean {
  return /^[!-~]+(?: [!-~]+)*$/.test(text);
}

/** Text without the stray spaces and marks that phones and pasting leave in it. */
export function tidy(text: string): string {
  return isPlain(text) ? text : text.replace(INVISIBLE, '').replace(/\s+/g, ' ').trim();
}

/** One spelling for all the ways in which people type the same name. */
export function fold(text: string): string {
  if (isPlain(text)) return text.toLowerCase();
  return tidy(text)
    .normalize('NFC')
    .replace(/[‘’ʼ´]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐‑–]/g, '-')
    .toLowerCase();
}

const EVERYDAY_SPELLINGS: [RegExp, string][] = [
  [/^the /, ''],
  [/\bcolor\b/, 'colour'],
  [/\bneighbor/, 'neighbour'],
  [/\bpts\b/, 'points'],
  [/\b(victory points|vps)\b/, 'vp'],
];

// The same few headers are compared thousands of times in a run.
const loosened = new Map<string, string>();
const MOST_REMEMBERED = 5000;

/** Looser than `fold`, for our own words: tabs, headers, settings and options. */
export function loose(text: string): string {
  let known = loosened.get(text);
  if (known === undefined) {
    const spelt = EVERYDAY_SPELLINGS.reduce((words, [from, to]) => words.replace(from, to), fold(text));
    known = spelt.replace(/[\s'"_.,:?*()-]/g, '');
    if (loosened.size < MOST_REMEMBERED) loosened.set(text, known);
  }
  return known;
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
  const [a, b] = [loose(typed), loose(word)];
  // A short word with a letter added is likely another word: "Turns".
  const allowed = b.length < (a.length === b.length ? 4 : 5) ? 0 : b.length < 9 ? 1 : 2;
  return a[0] === b[0] && Math.abs(a.length - b.length) <= allowed && slips(a, b) <= allowed;
}

/** Names in the order that people expect, with "Red 2" before "Red 10". */
export function sortKey(name: string): string {
  return fold(name).replace(/\d+/g, (digits) => digits.padStart(9, '0')) + name;
}
