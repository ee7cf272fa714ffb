import { type Command, TITLES } from '../../actions/requests/command.js';
import { answering, goOn, type Progress, type Step } from '../../actions/requests/step.js';
import type { Store } from '../../actions/store.js';
import { submit } from '../../actions/submit.js';
import type { KeptAnswer } from '../../campaign/question.js';
import { asksForRoll, optionTyped } from '../../campaign/typed-answer.js';
import { firstLines } from '../../tables/words.js';
import { askUntil, confirm, pick, tell, tellProblems, toast } from './dialogs.js';

function ask(title: string, step: Step & { status: 'question' }): Progress | undefined {
  const { question, note } = step;
  const { to, options, dice } = question;
  const text = note ? `${note}\n\n${question.text}` : question.text;
  if (!dice) {
    const option = pick(`${title}: ${to} decides`, text, options);
    return option === undefined ? undefined : answering(step, question, option);
  }
  const range = `a total from ${options[0]} to ${options[options.length - 1]}`;
  const prompt = `${text}\n\nType ${range}, or type "roll" to have the dice rolled for you. That roll stands even if you then cancel.`;
  return askUntil(`${title}: ${to} rolls`, prompt, (typed) => {
    const total = optionTyped(options, typed);
    if (total !== undefined) return { value: answering(step, question, total) };
    return asksForRoll(typed) ? { value: { ...goOn(step), roll: true } } : `"${typed}" is not ${range}.`;
  });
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
  if (step.status === 'question') return ask(title, step);
  if (step.status === 'preview') {
    const warning = step.stale
      ? ['The campaign changed while you were reading, so nothing was written. This is what would happen now.']
      : [];
    const agreed = confirm(title, [...warning, ...step.summary], 'Press OK to go ahead, or Cancel to change nothing.');
    return agreed ? { ...goOn(step), confirmed: step.fingerprint } : undefined;
  }
  if (step.status === 'refused') tellProblems(title, step.problems);
  else {
    const done = step.undone
      ? `${step.undone} is undone.`
      : 'Done. The Log says what changed, and Undo Last Action takes it back.';
    toast(title, [done, ...step.notes].join(' '));
  }
  return undefined;
}

/** Takes a command through its questions and its preview, with Sheets' own dialogs alone. */
export function converse(store: Store, command: Command): void {
  const title = TITLES[command.action];
  let progress: Progress | undefined = { command, answers: [], keeping: 'recall' };
  let offered = false;
  while (progress) {
    const step: Step = submit(store, { ...progress, actor: 'organiser', face: 'Menu' });
    if (step.notices.length) tell(title, step.notices);
    // Stored answers come to light once it is known which battle is meant.
    const first: boolean = !offered && 'kept' in step && step.kept;
    const earlier: KeptAnswer[] = first && 'answered' in step ? step.answered.filter(({ rolled }) => !rolled) : [];
    offered ||= 'kept' in step && (step.kept || !!step.answered.length);
    const keep: boolean | undefined = !earlier.length || resumes(title, earlier);
    if (keep === undefined) return;
    progress = keep || !('kept' in step) ? respond(title, step) : { ...goOn(step), forget: 'all' };
  }
}
