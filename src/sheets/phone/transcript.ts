import { type KeptAnswer, wording } from '../../campaign/question.js';
import { describeProblem } from '../../tables/problem.js';
import { fold } from '../../tables/spelling.js';
import { firstLines, shorten } from '../../tables/words.js';
import type { Step } from '../store/advance.js';
import type { Request } from './rows.js';

export const [APPLY, CANCEL, ROLL] = ['Apply', 'Cancel', 'Roll for me'];

const SO_FAR = 'Answered so far (clear this cell to start again):';
const ARROW = ' → ';
const PREVIEW = /^Apply this ruling\? Pick Apply or Cancel in Answer\. \[(\w+)\]$/;
// As `wording` gives it. A problem or a notice asks nothing, so what is typed under one is no answer.
const QUESTION = /^.+: .+ \(.+ or .+\)$/;
const MOST_LINES = 25;

/** What a Question cell says. It is the whole memory of the exchange, so that it can wait for days and be sorted. */
export interface Transcript {
  /** The preview's fingerprint, if that is what is asked. */
  preview: string | undefined;
  /** With the one that is in Answer now. */
  answers: KeptAnswer[];
}

export function readTranscript({ question, answer }: Request): Transcript {
  const lines = question.split(/\r?\n/);
  const [asked = ''] = lines;
  const kept = lines.includes(SO_FAR) ? lines.slice(lines.indexOf(SO_FAR) + 1) : [];
  // A question and its answer have a line each, since a name may hold any character but a line break.
  const answers = kept.flatMap((line, i) =>
    i % 2 && line.startsWith(ARROW) ? [{ question: kept[i - 1] as string, option: line.slice(ARROW.length) }] : [],
  );
  if (answer && fold(answer) !== fold(ROLL) && QUESTION.test(asked)) answers.push({ question: asked, option: answer });
  return { preview: PREVIEW.exec(asked)?.[1], answers };
}

/** The Question cell and the Answer dropdown for a step. `earlier` are the answers that it was given. */
export function transcriptOf(step: Step, earlier: KeptAnswer[]): { text: string; options: string[] } {
  const say = (
    first: string[],
    rest: string[],
    answers: KeptAnswer[],
    options: string[] = [],
  ): { text: string; options: string[] } => {
    const told = firstLines([...step.notices, ...rest], MOST_LINES).map((line) => shorten(line, 1000));
    const kept = answers.length
      ? ['', SO_FAR, ...answers.flatMap(({ question, option }) => [question, ARROW + option])]
      : [];
    return { text: [...first, ...told, ...kept].join('\n'), options };
  };
  switch (step.status) {
    case 'done':
      return say([], [], []);
    case 'refused':
      return say(['Not resolved. Mend this, then tick Resolve again.'], step.problems.map(describeProblem), earlier);
    case 'question': {
      const asked = wording(step.question);
      const wrong = earlier.filter(
        ({ question, option }) => question === asked && !step.question.options.includes(option),
      );
      return say(
        [asked],
        wrong.map(({ option }) => `"${option}" is not one of the options.`),
        [...step.answered, ...step.spare],
        [...step.question.options, ...(step.question.dice ? [ROLL] : [])],
      );
    }
    case 'preview': {
      const warning = step.stale ? ['The campaign has changed, so nothing was written. This is the ruling now.'] : [];
      return say(
        [`Apply this ruling? Pick Apply or Cancel in Answer. [${step.fingerprint}]`],
        [...warning, ...step.summary],
        step.answered,
        [APPLY, CANCEL],
      );
    }
  }
}
