import { menuOf, optionLines, optionTyped, whyNoOption } from '../../campaign/referee/typed-answer.js';
import { forDialog } from '../../tables/direction.js';
import { parseJson } from '../../tables/kinds.js';
import { describeProblem, type Problem, Refusal } from '../../tables/problem.js';
import { tidy } from '../../tables/spelling.js';
import { firstLines, shorten } from '../../tables/words.js';
import type { NamedChoice } from '../../views/kinds-of-campaign.js';
import { hasTimeToAsk, OutOfTime } from '../run/clock.js';
import { orNothing, thisSpreadsheet } from '../run/environment.js';
import { flush } from '../run/outbox.js';

const MOST_LINES = 60;

export function paragraphs(lines: readonly string[], most = MOST_LINES): string {
  return firstLines(lines, most).join('\n\n');
}

function uiForAsking(): GoogleAppsScript.Base.Ui {
  if (!hasTimeToAsk()) throw new OutOfTime();
  // A dialog does not flush, so what was read before it could be given again after it.
  flush();
  return SpreadsheetApp.getUi();
}

export function tell(title: string, lines: readonly string[], most?: number): void {
  const ui = SpreadsheetApp.getUi();
  ui.alert(forDialog(title), forDialog(paragraphs(lines, most)), ui.ButtonSet.OK);
}

export function tellProblems(title: string, problems: readonly Problem[]): void {
  tell(`${title}: not done`, problems.map(describeProblem));
}

/** `question` always shows, however many lines come before it. */
export function confirm(title: string, lines: readonly string[], question: string): boolean {
  const ui = uiForAsking();
  const text = forDialog(`${paragraphs(lines)}\n\n${question}`);
  return ui.alert(forDialog(title), text, ui.ButtonSet.OK_CANCEL) === ui.Button.OK;
}

/** Nothing, if the dialog is closed. */
export function askText(title: string, text: string): string | undefined {
  return replyTo(text, () => {
    const ui = uiForAsking();
    const response = ui.prompt(forDialog(title), forDialog(text), ui.ButtonSet.OK_CANCEL);
    return response.getSelectedButton() === ui.Button.OK ? tidy(response.getResponseText()) : undefined;
  });
}

/** Asks until `read` accepts what was typed. It gives a complaint for what it does not. */
export function askUntil<T>(
  title: string,
  text: string,
  read: (typed: string) => { value: T } | string,
): T | undefined {
  for (let complaint = ''; ; ) {
    const typed = askText(title, complaint + text);
    if (typed === undefined) return undefined;
    const result = read(typed);
    if (typeof result !== 'string') return result.value;
    complaint = `${result}\n\n`;
  }
}

export function askYesOrNo(title: string, text: string): string | undefined {
  const ui = uiForAsking();
  const button = ui.alert(forDialog(title), forDialog(text), ui.ButtonSet.YES_NO_CANCEL);
  return button === ui.Button.YES ? 'Yes' : button === ui.Button.NO ? 'No' : undefined;
}

/** Sheets' dialogs have no lists, so an option is picked by typing its number or its name. */
export function pick(title: string, text: string, options: readonly string[], notes?: string[]): string | undefined {
  return askUntil(title, `${text}\n\n${menuOf(options, notes)}`, (typed) => {
    const value = optionTyped(options, typed);
    return value === undefined ? `"${typed}" ${whyNoOption(options, typed)}` : { value };
  });
}

/** Like `pick`, with a sentence for each option. A blank reply takes the first. */
export function pickOrFirst<O extends NamedChoice>(title: string, text: string, offers: readonly O[]): O | undefined {
  const names = offers.map(({ name }) => name);
  const notes = offers.map(({ about }) => about);
  const how = `Type the number or the name, or leave it blank for ${names[0]}.`;
  return askUntil(title, paragraphs([text, ...optionLines(names, notes), how]), (typed) => {
    const name = typed ? optionTyped(names, typed) : names[0];
    const value = offers.find((offer) => offer.name === name);
    return value ? { value } : `"${typed}" is not one of the options.`;
  });
}

export function toast(title: string, text: string): void {
  SpreadsheetApp.getActive().toast(forDialog(text), forDialog(title));
}

// Replies that the Answers sheet does not hold, such as a new name, are saved in a user property. So a click which runs
// out of time loses none of them.

type Reply = [prompt: string, reply: string];

/** Enough of a prompt to know it again. */
const MARK_LENGTH = 60;

let saving: { key: string; earlier: Reply[]; given: Reply[] } | undefined;

function save(key: string, replies?: readonly Reply[]): void {
  const properties = PropertiesService.getUserProperties();
  // A very long reply does not fit in a property, and is still used for this click.
  orNothing(() => (replies ? properties.setProperty(key, JSON.stringify(replies)) : properties.deleteProperty(key)));
}

/** The reply from an earlier click that ran out of time, or else the one that `ask` gets. */
export function replyTo(prompt: string, ask: () => string | undefined): string | undefined {
  if (!saving) return ask();
  const mark = prompt.slice(0, MARK_LENGTH);
  const earlier = saving.earlier.shift();
  const reply = earlier?.[0] === mark ? earlier[1] : ask();
  if (reply === undefined) return undefined;
  saving.given.push([mark, reply]);
  if (earlier?.[0] !== mark) save(saving.key, saving.given);
  return reply;
}

/** Asks what a menu item needs, then does it. If time runs out first, the next click goes on from the same replies. */
export function resumably<T>(title: string, gather: () => T | undefined, act: (gathered: T) => void): void {
  // In a published add-on, a user's properties are shared by all their spreadsheets.
  const key = `${title} in ${thisSpreadsheet().getId()}`;
  const stored = parseJson(PropertiesService.getUserProperties().getProperty(key) ?? '[]');
  const found = Array.isArray(stored) ? (stored as Reply[]) : [];
  const soFar = found.map(([, reply]) => shorten(reply, 200)).join('\n');
  const offer = `You had got this far:\n\n${soFar}\n\nGo on from there? No starts again.`;
  saving = { key, earlier: found.length && askYesOrNo(title, offer) === 'Yes' ? found : [], given: [] };
  try {
    const gathered = gather();
    saving = undefined;
    if (gathered !== undefined) act(gathered);
  } catch (error) {
    if (error instanceof Refusal && !(error instanceof OutOfTime)) save(key);
    throw error;
  }
  save(key);
}
