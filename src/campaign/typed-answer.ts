import { fold } from '../tables/spelling.js';
import { firstLines } from '../tables/words.js';

const MOST_SHOWN = 40;

// Numbering options that are numbers themselves would make "2" mean two things.
function numbered(options: readonly string[]): boolean {
  return !options.some((option) => /^\d+$/.test(option));
}

/** The options as text, for a dialog or a terminal, where there is no list to click. */
export function menuOf(options: readonly string[], notes: readonly string[] = []): string {
  const withNumbers = numbered(options);
  const lines = options.map(
    (option, i) => `${withNumbers ? `${i + 1}.` : '•'} ${option}${notes[i] ? `: ${notes[i]}` : ''}`,
  );
  return `${firstLines(lines, MOST_SHOWN).join('\n')}\n\nType ${withNumbers ? 'the number or the name' : 'one of these'}.`;
}

export function optionTyped(options: readonly string[], typed: string): string | undefined {
  const named = options.find((option) => fold(option) === fold(typed));
  return named ?? (numbered(options) && /^\d+\.?$/.test(typed.trim()) ? options[Number(typed) - 1] : undefined);
}
