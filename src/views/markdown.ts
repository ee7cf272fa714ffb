import { fenced } from '../tables/direction.js';
import { tidy } from '../tables/spelling.js';

/** Chats such as Discord take 2,000 characters in a message. The rest is room for the part's own heading. */
const LONGEST_PART = 1950;
const LONGEST_PIECE = 900;

/** Text that stays text in Markdown, and that mentions no one. */
export function plain(text: string): string {
  return fenced(tidy(text))
    .replace(/[\\*_~`|[\]<>#&]|:(?=\S)|^[-+=]/g, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2')
    .replace(/@/g, '@\u200b');
}

/** A bullet, over several lines if one could not fit in a part. */
export function bullet(text: string): string[] {
  const pieces =
    tidy(text).match(new RegExp(`\\S[^]{0,${LONGEST_PIECE / 2}}(?= |$)|\\S[^]{0,${LONGEST_PIECE / 2}}`, 'gu')) ?? [];
  return pieces.map((piece, i) => `${i ? ' ' : '-'} ${plain(piece)}`);
}

/** Whole lines, in parts that each fit in a message. */
export function inParts(lines: readonly string[]): string[] {
  const parts: string[] = [];
  for (const line of lines) {
    const last = parts[parts.length - 1];
    if (last !== undefined && last.length + line.length < LONGEST_PART) parts[parts.length - 1] = `${last}\n${line}`;
    else parts.push(line.replace(/^\n/, ''));
  }
  return parts.map((part, i) => (parts.length > 1 ? `${part}\n\n(part ${i + 1} of ${parts.length})` : part));
}
