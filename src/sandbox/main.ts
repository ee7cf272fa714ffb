/** The sandbox: the built Code.js, on the stand-in, in a page. */

import { RULESETS } from '../rules/rulesets.js';
import type { Answered, Argument, Call, Result } from '../sheets/serve.js';
import { cellArea } from '../stand-in/grid.js';
import type { Host, Menu } from '../stand-in/host-types.js';
import { type Cell, newSheet } from '../stand-in/model.js';
import { isPublic, type Reply } from '../stand-in/script-run.js';
import { copyResult } from '../stand-in/script-values.js';
import { toWorkbook } from '../stand-in/workbook.js';
import { describeProblem } from '../tables/problem.js';
import { ask } from './dialog.js';
import { type Effects, type Outcome, replay } from './dialog-replay.js';
import { byId } from './elements/dom.js';
import { Frames } from './frames.js';
import { listen } from './grid/input.js';
import { View } from './grid/view.js';
import { pageLoader } from './loader.js';
import { showMenus } from './menus.js';
import { clearError, messageOf, showError, showToast } from './notices.js';
import { Phone } from './phone.js';

const UNREACHABLE = 'Authorization is required to perform that action.';
const RELINKING: Call[] = ['advance', 'playerPages', 'newCampaign', 'sample'];

const load = pageLoader(JSON.parse(byId('code').textContent ?? ''));
const view = new View();
const functions = Object.keys(load({}));
const frames = new Frames({ functions, send: answer });
const phone = new Phone({
  functions,
  send: (name, args) => reply(name, (host) => host.call(name, ...args)),
  get: (key) => resultOf((host) => host.get({ k: key })),
  links: (switchOn) => resultOf((host) => serve(host, 'playerPages', switchOn ? { on: true } : null).links),
});
let menus: Menu[] = [];
let queue: Promise<unknown> = Promise.resolve();
let unfinished = 0;

function show(effects: Effects): void {
  menus = effects.menus;
  showMenus(menus, (name) => perform((host) => host.run(name)));
  view.show(effects.book);
  for (const toast of effects.toasts) showToast(toast);
  for (const page of effects.pages) frames.show(page);
}

/** One at a time: a replay is only true if nothing else has changed the book since it began. */
function execute(action: (host: Host) => unknown): Promise<Outcome> {
  unfinished++;
  const outcome = queue.then(() => replay({ book: view.book, menus }, load, action, { show, ask }));
  queue = outcome
    .catch(showError)
    .then(() => view.drawn)
    .then(() => unfinished--);
  return outcome;
}

/** For what a person does in the spreadsheet itself, where an error has nowhere else to go. */
async function perform(action: (host: Host) => unknown): Promise<void> {
  clearError();
  const outcome = await execute(action);
  if ('error' in outcome) showError(outcome.error);
  await phone.relink();
}

async function resultOf<T>(action: (host: Host) => T): Promise<T> {
  const outcome = await execute(action);
  if ('error' in outcome) throw outcome.error;
  return outcome.result as T;
}

function serve<C extends Call>(host: Host, call: C, argument: Argument<C>): Result<C> {
  const answered: Answered<C> = JSON.parse(String(host.run('serve', call, JSON.stringify(argument))));
  if ('problems' in answered) throw new Error(answered.problems.map(describeProblem).join('\n'));
  return answered.result;
}

async function reply(name: string, action: (host: Host) => unknown): Promise<Reply> {
  if (byId<HTMLInputElement>('unreachable').checked) return { failure: UNREACHABLE };
  if (!isPublic(name)) return { failure: `Script function not found: ${name}` };
  const outcome = await execute(action);
  return 'error' in outcome ? { failure: messageOf(outcome.error) } : { result: copyResult(outcome.result) };
}

/** For sidebars and dialogs, which may change who has a link. */
async function answer(name: string, args: unknown[]): Promise<Reply> {
  const replied = await reply(name, (host) => host.run(name, ...args));
  if (RELINKING.includes(args[0] as Call)) void phone.relink();
  return replied;
}

function edit(sheet: string, row: number, column: number, value: Cell): void {
  void perform((host) => {
    const { selection } = host.book;
    host.edit(sheet, row, column, value);
    // The person may have moved on already, and only the script may move them again.
    const edited = JSON.stringify({ sheet, area: cellArea(row, column) });
    if (JSON.stringify(host.book.selection) === edited) host.book.selection = selection;
  });
}

function startOver(): void {
  frames.close('sidebar');
  phone.close();
  byId('toast').replaceChildren();
  void perform((host) => {
    Object.assign(host.book, { name: 'Marchwarden sandbox', sheets: [newSheet('Sheet1')], selection: undefined });
    Object.assign(host.book, { userProperties: undefined, scriptProperties: undefined, cached: undefined });
    host.open();
    if (new URLSearchParams(location.search).has('empty')) return;
    serve(host, 'sample', { ruleset: RULESETS[0]?.name ?? '' });
  });
}

listen(view, edit);
byId('start-over').onclick = startOver;
byId('show-phone').onclick = () => phone.open();
startOver();

// For browser tests, and the curious.
Object.assign(window, {
  sandbox: { values: () => toWorkbook(view.book), busy: () => unfinished > 0 },
});
