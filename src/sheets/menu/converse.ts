import { type Command, TITLES } from '../../actions/command.js';
import { type KeptAnswer, type Question, wording } from '../../campaign/question.js';
import type { Ruleset } from '../../campaign/ruleset.js';
import { firstLines } from '../../tables/words.js';
import { advance, type Progress, type Step } from '../store/advance.js';
import { askUntil, confirm, pick, tell, tellProblems, toast } from './dialogs.js';

const ROLL = Symbol('roll');

function ask(title: string, { to, text, options, dice }: Question): string | typeof ROLL | undefined {
  if (!dice) return pick(`${title}: ${to} decides`, text, options);
  const range = `a total from ${options[0]} to ${options[options.length - 1]}`;
  const prompt = `${text}\n\nType ${range}, or type "roll" to have the dice rolled for you. That roll is logged, and stays in the row even if you then cancel.`;
  return askUntil<string | typeof ROLL>(`${title}: ${to} rolls`, prompt, (typed) =>
    /^"?roll"?$/i.test(typed)
      ? { value: ROLL }
      : options.includes(typed)
        ? { value: typed }
        : `"${typed}" is not ${range}.`,
  );
}

/** Whether to go on from answers given earlier. Nothing, if the dialog is closed. */
function resumes(title: string, answers: KeptAnswer[]): boolean | undefined {
  const lines = firstLines(
    answers.map(({ question, option }) => `${question} → ${option}`),
    15,
  );
  const reply = pick(title, `These answers were given earlier:\n\n${lines.join('\n')}\n\nKeep them? No asks again.`, [
    'Yes',
    'No',
  ]);
  return reply === undefined ? undefined : reply === 'Yes';
}

/** Shows a step, and gives what the user's reply makes of the command, unless that is the end of it. */
function respond(title: string, step: Step): Progress | undefined {
  if (step.status === 'refused') tellProblems(title, step.problems);
  if (step.status === 'done')
    toast(title, ['Done. The Log says what changed, and Undo Last Action takes it back.', ...step.notes].join(' '));
  if (step.status === 'refused' || step.status === 'done') return undefined;

  const next: Progress = { command: step.command, answers: [...step.answered, ...step.spare], keeping: 'keep' };
  if (step.status === 'preview') {
    const warning = step.stale
      ? ['The campaign changed while you were reading, so nothing was written. This is what would happen now.']
      : [];
    const agreed = confirm(title, [...warning, ...step.summary], 'Press OK to go ahead, or Cancel to change nothing.');
    return agreed ? { ...next, confirmed: step.fingerprint } : undefined;
  }
  const option = ask(title, step.question);
  if (option === ROLL) return { ...next, roll: true };
  return option === undefined
    ? undefined
    : { ...next, answers: [...next.answers, { question: wording(step.question), option }] };
}

/** Takes a command through its questions and its preview, with Sheets' own dialogs alone. */
export function converse(rulesets: readonly Ruleset[], command: Command): void {
  const title = TITLES[command.action];
  let progress: Progress | undefined = { command, answers: [], keeping: 'recall' };
  while (progress) {
    const step = advance(rulesets, progress, 'Menu');
    if (step.notices.length) tell(title, step.notices);
    const recalled: KeptAnswer[] = progress.keeping === 'recall' && 'answered' in step ? step.answered : [];
    const goOn: boolean | undefined = !recalled.length || resumes(title, recalled);
    if (goOn === undefined) return;
    progress = goOn ? respond(title, step) : { command, answers: [], keeping: 'keep' };
  }
}
