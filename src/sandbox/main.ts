/** The sandbox: the built Code.js, on the stand-in, in a page. */

import { RULESETS } from '../rules/rulesets.js';
import { cellArea } from '../stand-in/grid.js';
import type { Host, Menu } from '../stand-in/host-types.js';
import { type Cell, newSheet } from '../stand-in/model.js';
import { toWorkbook } from '../stand-in/workbook.js';
import { isPublic, type Reply } from './bridge/runner.js';
import { copyResult } from './bridge/values.js';
import { ask } from './dialog.js';
import { type Effects, type Outcome, replay } from './dialog-replay.js';
import { byId } from './elements/dom.js';
import { Frames } from './frames.js';
import { listen } from './grid/input.js';
import { View } from './grid/view.js';
import { pageLoader } from './loader.js';
import { showMenus } from './menus.js';
import { clearError, messageOf, showError, showToast } from './notices.js';

const UNREACHABLE = 'Authorization is required to perform that action.';

const load = pageLoader(JSON.parse(byId('code').textContent ?? ''));
const view = new View();
const frames = new Frames(answer);
let menus: Menu[] = [];
let queue: Promise<unknown> = Promise.resolve();
let unfinished = 0;

function show(effects: Effects): void {
  menus = effects.menus;
  showMenus(menus, (name) => perform((host) => host.run(name)));
  view.show(effects.book);
  for (const toast of effects.toasts) showToast(toast);
  for (const page of effects.pages) frames.show(page, Object.keys(load({})));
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
}

async function answer(name: string, args: unknown[]): Promise<Reply> {
  if (byId<HTMLInputElement>('unreachable').checked) return { failure: UNREACHABLE };
  if (!isPublic(name)) return { failure: `Script function not found: ${name}` };
  const outcome = await execute((host) => host.run(name, ...args));
  return 'error' in outcome ? { failure: messageOf(outcome.error) } : { result: copyResult(outcome.result) };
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
  byId('toast').replaceChildren();
  void perform((host) => {
    Object.assign(host.book, { name: 'Marchwarden sandbox', sheets: [newSheet('Sheet1')], selection: undefined });
    host.open();
    if (new URLSearchParams(location.search).has('empty')) return;
    const reply = String(host.run('serve', 'sample', JSON.stringify({ ruleset: RULESETS[0]?.name })));
    if ('problems' in JSON.parse(reply)) throw new Error(`The sample could not be loaded: ${reply}`);
  });
}

listen(view, edit);
byId('start-over').onclick = startOver;
startOver();

// For browser tests, and the curious.
Object.assign(window, {
  sandbox: { values: () => toWorkbook(view.book), busy: () => unfinished > 0 },
});
