export interface Named {
  readonly name: string;
}

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

export function ordinal(rank: number): string {
  const teen = Math.floor(rank / 10) % 10 === 1;
  return `${rank}${(!teen && ['th', 'st', 'nd', 'rd'][rank % 10]) || 'th'}`;
}

export function thousands(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "A, B and C". A long list names its first items and counts the rest. */
export function list(items: readonly (string | Named)[], last: 'and' | 'or' = 'and', most = 12): string {
  const words = items.slice(0, most).map((item) => (typeof item === 'string' ? item : item.name));
  if (items.length > most) words.push(`${items.length - most} more`);
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${last} ${words[words.length - 1]}`;
}

/** A name that ends in a digit goes in quotation marks, so that "Orcs 3 beat Elves 4" is not read as a score. */
export function called(name: string): string {
  return /\p{Nd}$/u.test(name) ? `“${name}”` : name;
}

/** Ends a sentence about a typed name that matches several rows, by listing them. */
export function couldBe(items: readonly (string | Named)[]): string {
  return `could be ${list(items, 'or')}. Type it exactly as one of those is spelt.`;
}

export function shorten(text: string, most: number): string {
  // The cut must not split an emoji's two halves.
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** The first lines of a long list, and a count of the rest. */
export function firstLines(lines: readonly string[], most: number): string[] {
  return lines.length <= most ? [...lines] : [...lines.slice(0, most), `…and ${lines.length - most} more.`];
}

export function delayText(turns: number): string {
  return turns ? `${count(turns, 'turn')} late` : 'postponed';
}

/** The endings of English plurals, each with its singular. The first that fits is used. */
const SINGULARS: [RegExp, string][] = [
  [/(ss|us|is|chaos|kudos|species|series|\bgas)$/i, '$1'],
  [/(\b[pt]ie|cookie|zombie|brownie|calorie|goodie|axe|cache)s$/i, '$1'],
  [/([^aeiou])ies$/i, '$1y'],
  [/(ss|x|ch|sh|bonus|hero|potato)es$/i, '$1'],
  [/([aeo]l|[eo]a|dwar)ves$/i, '$1f'],
  [/s$/, ''],
];

/** "3 supplies" or "1 supply", from a club's own words for several. In "pieces of eight", the pieces are counted. */
export function amountOf(amount: number, many: string): string {
  const one = many.replace(/^.*?(?= of |$)/, (counted) => {
    const ending = SINGULARS.find(([plural]) => plural.test(counted));
    return ending ? counted.replace(...ending) : counted;
  });
  return count(amount, one, many);
}
