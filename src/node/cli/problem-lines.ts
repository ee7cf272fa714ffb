import { describeProblem, type Problem } from '../../tables/problem.js';
import { count } from '../../tables/words.js';

const MOST_SHOWN = 50;

/** A line for each of the first problems, and a count of the rest. */
export function problemLines(problems: readonly Problem[], kind: 'problem' | 'warning' = 'problem'): string[] {
  const label = kind === 'warning' ? 'Warning: ' : '';
  const lines = problems.slice(0, MOST_SHOWN).map((problem) => label + describeProblem(problem));
  const rest = problems.length - lines.length;
  return rest ? [...lines, `…and ${count(rest, `more ${kind}`)}, ${problems.length} in all.`] : lines;
}
