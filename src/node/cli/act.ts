import { createInterface } from 'node:readline';
import { actionNamed, optionsOf } from '../../actions/commands.js';
import { menuOf, optionTyped } from '../../campaign/referee/typed-answer.js';
import type { Command } from '../../history/log/entry.js';
import { toWorkbook } from '../../stand-in/workbook.js';
import { withCampaign } from '../files/campaign-file.js';
import { newSeed, perform } from '../perform.js';
import type { Outcome, Request } from '../types.js';
import { changedCells, problemLines } from './printing.js';
import { EXIT, type Flags, flagFor, printable, wholeNumber } from './usage.js';

/** The answer to the outcome's question. Nothing, if there is none, no one is there to ask, or the input ends first. */
export async function askIfAtTerminal(outcome: Outcome, { json }: Flags, wayOn = ''): Promise<string | undefined> {
  if (outcome.status !== 'question' || !process.stdin.isTTY || json) return undefined;
  const { to, text, options } = outcome.question;
  const terminal = createInterface({ input: process.stdin, output: process.stdout, prompt: '> ' });
  console.log(printable([`${to}: ${text}`, menuOf(options), ...(wayOn ? [wayOn] : [])]));
  terminal.prompt();
  try {
    for await (const line of terminal) {
      const option = optionTyped(options, line);
      if (option !== undefined) return option;
      console.log('That is not one of the options.');
      terminal.prompt();
    }
    return undefined;
  } finally {
    terminal.close();
  }
}

/** Where the menu would offer another way forward, the flag that takes it. */
function wayOnFrom(request: Command, instead: Command): string | undefined {
  const flag = optionsOf(actionNamed(instead.action)).find(
    ({ name, isFlag }) => isFlag && instead[name] && !request[name],
  );
  if (!flag || instead.action !== request.action) return undefined;
  const { name, description } = flag;
  const first =
    name === 'withoutSealed'
      ? 'If the pages were served from this file, put its .private.json file back beside it. '
      : '';
  return `${first}To ${description.charAt(0).toLowerCase()}${description.slice(1).replace(/\.$/, '')}, run it again with --${flagFor(name)}.`;
}

export function show(outcome: Outcome, wayOn?: string, revealed = false): void {
  if (outcome.status === 'done') {
    const { summary, warnings = [] } = outcome;
    // A check's summary ends with a line for every warning.
    const told = summary.slice(0, summary.length - warnings.length);
    console.log(printable([...told, ...problemLines(warnings, 'warning')]));
  } else if (outcome.status === 'refused') {
    const warnings = problemLines(outcome.warnings ?? [], 'warning');
    const last = `Nothing ${revealed ? 'else ' : ''}was changed.${wayOn ? ` ${wayOn}` : ''}`;
    console.error(printable([...problemLines(outcome.problems), ...warnings, last]));
  } else {
    const { to, text, options } = outcome.question;
    const listed = options.map((option) => `  ${option}`);
    console.log(
      printable([
        `${to}: ${text}`,
        ...listed,
        'Run it again, adding --answer and one of these.',
        ...(wayOn ? [wayOn] : []),
      ]),
    );
  }
}

/** Runs an action on a file, and gives the exit status. */
export async function act(path: string, request: Request, flags: Flags): Promise<number> {
  const answers = [...(flags.answer ?? [])];
  const seed = wholeNumber(flags, 'seed') ?? newSeed();
  const isDryRun = flags['dry-run'];
  for (;;) {
    // Opened afresh for each run, since the file may change while a question waits.
    const { performed, changes } = await withCampaign(path, async ({ book, save }) => {
      const before = isDryRun && !flags.json ? toWorkbook(book) : undefined;
      const performed = perform(book, { ...request, answers, roll: flags.roll, seed }, 'Command line', isDryRun);
      // What follows a reveal may tell of any order, so none of it is shown unless the reveal is saved.
      if (!isDryRun && (performed.status === 'done' || performed.revealed)) await save();
      return { performed, changes: performed.status === 'done' && before && changedCells(before, toWorkbook(book)) };
    });
    const { instead = [], revealed, ...outcome } = performed;
    const wayOn = instead.flatMap((command) => wayOnFrom(request, command) ?? []).join(' ');
    if (revealed) console.error('The sealed orders have been revealed onto Orders, and that is saved.');
    const answer = await askIfAtTerminal(outcome, flags, wayOn);
    if (answer !== undefined) {
      answers.push(answer);
      continue;
    }
    const dice = flags.roll && outcome.status === 'question' ? { seed } : undefined;
    if (flags.json) console.log(JSON.stringify({ ...outcome, ...dice }, null, 2));
    else show(outcome, wayOn, revealed);
    if (dice && !flags.json) console.log(`Add --seed ${seed} too, to keep the same dice.`);
    if (changes) console.log(printable(['', ...changes, 'This was a dry run, so nothing was saved.']));
    return EXIT[outcome.status];
  }
}
