import { play } from '../../src/actions/play.js';
import { RULESETS } from '../../src/rules/rulesets.js';
import { memoryStore } from '../support/memory-store.js';

/** A command, run as far as the answers go. */
export function played(workbook, command, answers = [], actor = 'organiser') {
  const { book } = memoryStore(workbook).read();
  return play({ book, rulesets: RULESETS, lastAction: () => undefined }, actor, command, answers);
}

/** The questions that are asked together after these answers. */
export function waiting(workbook, command, ...answers) {
  return played(workbook, command, answers).unanswered.map(({ asked }) => asked.question);
}

/** What Give Order offers a player after these answers. */
export function offered(workbook, player, ...answers) {
  return played(workbook, { action: 'give-order' }, answers, { player }).unanswered[0].asked.question.options;
}
