import { tidy } from '../tables/spelling.js';

/** No name can hold one of these, so a list that has them is taken exactly as it is typed. A pasted row has tabs. */
const SEMICOLON = /[;；؛\t]/;
const COMMA = /[,，、،]/;
/** Up to the next comma, unless that is inside a name in quotes. */
const ITEM = /(?:\B["“][^"“”]*["”]|[^,，、،])+/g;
const BULLET = /^(?:[-*–]\s|[•·▪◦])\s*/;
const OPENING_AND = /^(?:and|&)\s+/i;

const filled = (parts: readonly string[]): string[] => parts.map(tidy).filter(Boolean);

/** The items of "1. Ann 2. Bob", on one line or many. Nothing, unless they count up from 1. */
function numbered(typed: string): string[] | undefined {
  const items: string[] = [];
  let start = 0;
  let next = 1;
  for (const { 0: mark, 1: number, index = 0 } of matches(typed, /(?:^|[\s,;])\(?(\d+)[.):](?!\d)/g)) {
    if (Number(number) !== next || (next === 1 && index > 0)) continue;
    if (next++ > 1) items.push(typed.slice(start, index));
    start = index + mark.length;
  }
  if (!items.length) return undefined;
  return filled(
    [...items, typed.slice(start)].flatMap((item) => item.replace(/(?:[\s,]+and)?[\s,]*$/i, '').split(/[;\n]/)),
  );
}

function matches(text: string, pattern: RegExp): RegExpExecArray[] {
  const found: RegExpExecArray[] = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) found.push(match);
  return found;
}

/** Parts names at "and", or failing that at "&", where it is not in quotes. With `once`, only at the last. */
function partedAtAnd(item: string, once: boolean): string[] {
  const outsideQuotes = item.replace(/["“][^"“”]*["”]/g, (quoted) => '"'.repeat(quoted.length));
  const all = [/ and /gi, / & /g].map((word) => matches(outsideQuotes, word)).find(({ length }) => length) ?? [];
  const cuts = once ? all.slice(-1) : all;
  const starts = [0, ...cuts.map(({ index, 0: word }) => index + word.length)];
  return starts.map((start, i) => item.slice(start, cuts[i]?.index));
}

/** "Ann, Bob and Cy". Only the last item is parted at "and", and not if every item is a pair, as teams are. */
function inSentence(line: string, endsList: boolean): string[] {
  const items = filled(line.match(ITEM) ?? []);
  const last = items.pop() ?? '';
  if (!items.length) return endsList ? partedAtAnd(last.replace(OPENING_AND, ''), false) : [last];
  if (OPENING_AND.test(last)) return [...items, last.replace(OPENING_AND, '')];
  const arePairs = items.every((item) => partedAtAnd(item, true).length > 1);
  return [...items, ...(arePairs ? [last] : partedAtAnd(last, true))];
}

/** "and Ed" closes a list of any kind. */
function withoutLastAnd(names: readonly string[]): string[] {
  return names.map((name, i) => (i && i === names.length - 1 ? name.replace(OPENING_AND, '') : name));
}

/** Whether most lines hold no comma, and the rest only one, as in "Karl, Lord of Ash". */
function isOneToALine(lines: readonly string[]): boolean {
  const parts = lines.map((line) => filled(line.split(COMMA)).length);
  return lines.length > 1 && parts.every((n) => n <= 2) && parts.filter((n) => n === 2).length < lines.length / 2;
}

/** The names in a list as a person types one: a sentence, lines, a numbered list, or with semicolons between. */
export function namesIn(typed: string): string[] {
  const text = typed.trim();
  const counted = numbered(text);
  if (counted) return counted;
  const lines = filled(text.split(/[\r\n]|\s(?=•)/));
  if (lines.every((line) => BULLET.test(line)))
    return filled(lines.flatMap((line) => line.replace(BULLET, '').replace(/,$/, '').split(SEMICOLON)));
  if (SEMICOLON.test(text)) return withoutLastAnd(filled(text.split(/[\r\n]/).flatMap((l) => l.split(SEMICOLON))));
  const names = isOneToALine(lines)
    ? withoutLastAnd(lines.map((line) => line.replace(/,$/, '')))
    : lines.flatMap((line, i) => inSentence(line, i === lines.length - 1));
  return filled(names.map((name) => name.replace(/^["“]([^"“”]+)["”]$/, '$1')));
}

/** "North: Ann, Bob; South: Cy", on one line or many, or just a list of the teams' names. */
export function teamsIn(typed: string): { name: string; players: string[] }[] {
  if (!/[:：]/.test(typed)) return namesIn(typed).map((name) => ({ name, players: [] }));
  return filled(typed.split(/[;；\r\n]/)).map((team) => {
    const [name = '', ...players] = team.split(/[:：]/);
    return { name: tidy(name), players: namesIn(players.join(':')) };
  });
}
