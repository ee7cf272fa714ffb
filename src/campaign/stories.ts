// The Story cell: the players' own words about a game. Each one's part begins a line with their name and a colon.

import type { Table } from '../tables/table.js';
import type { Battle } from './schema/tables.js';

/** The most characters that one player may write about one game. */
export const MOST_STORY = 500;

export interface Story {
  /** The player's name. Missing for words that were typed into the cell under no one's. */
  by?: string;
  text: string;
}

/** A name may have a colon in it, so the longest that fits is taken. */
function partBegunBy(line: string, isPlayer: (name: string) => boolean): Story | undefined {
  if (/^\s/.test(line)) return undefined;
  for (let at = line.lastIndexOf(':'); at > 0; at = line.lastIndexOf(':', at - 1))
    if (isPlayer(line.slice(0, at))) return { by: line.slice(0, at), text: line.slice(at + 1).trim() };
  return undefined;
}

/** In the order of the cell. The text is as it was typed, and may have line breaks. */
export function storiesOf<B extends Battle>(battles: Table<B>, battle: B): Story[] {
  const isPlayer = (name: string): boolean => battles.namesOf('players').all(name).length > 0;
  const stories: Story[] = [];
  for (const line of (battles.peek(battle, 'story') ?? '').split(/\r\n?|\n/).filter((each) => each.trim())) {
    const [begun, last] = [partBegunBy(line, isPlayer), stories[stories.length - 1]];
    if (!begun && last && (last.by === undefined || /^\s/.test(line)))
      last.text = `${last.text}\n${line.trim()}`.trim();
    else stories.push(begun ?? { text: line.trim() });
  }
  return stories.filter(({ text }) => text);
}

/** Later lines are indented, so that no one can begin a line with another's name. */
export function storyCell(stories: readonly Story[]): string {
  return stories
    .filter(({ text }) => text)
    .map(({ by, text }) => (by === undefined ? text : `${by}: ${text.replace(/\n/g, '\n  ')}`))
    .join('\n');
}
