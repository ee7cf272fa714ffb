import { openBattleInRow } from '../../actions/pick-battle.js';
import type { Command } from '../../actions/requests/command.js';
import { upgraded } from '../../actions/upgrade/upgrade.js';
import { openBattles } from '../../campaign/battles.js';
import { openCampaign, openUnchecked } from '../../campaign/open-campaign.js';
import { problemsFrom } from '../../tables/failure.js';
import { findTab } from '../../tables/layout.js';
import { attempt, describeProblem } from '../../tables/problem.js';
import { loose } from '../../tables/spelling.js';
import { count } from '../../tables/words.js';
import { report } from '../../views/view.js';
import { DRAWN, redraw } from '../cells/draw.js';
import { Workbook } from '../cells/workbook.js';
import { startClock } from '../run/clock.js';
import { withLock } from '../run/lock.js';
import { settle } from '../store/journal.js';
import type { SpreadsheetStore } from '../store/spreadsheet-store.js';
import { check } from '../views/check.js';
import { showPanel } from '../views/pages.js';
import { converse } from './converse.js';
import { askText, confirm, resumably, tell, tellProblems, toast } from './dialogs.js';

/** Whatever goes wrong in a menu item reaches the user as a plain message. */
export function plainly(title: string, item: () => void): void {
  startClock('click');
  // Someone who left a box unticked is never asked again otherwise. This ends the run if it has to ask.
  ScriptApp.requireAllScopes(ScriptApp.AuthMode.FULL);
  try {
    item();
  } catch (error) {
    tellProblems(title, problemsFrom(error));
  }
}

/** The row that is selected on the Battles sheet, if just one is. */
function selectedRow(): number | undefined {
  const range = SpreadsheetApp.getActive().getActiveRange();
  return range && loose(range.getSheet().getName()) === 'battles' && range.getNumRows() === 1
    ? range.getRow()
    : undefined;
}

export function battleItem(store: SpreadsheetStore, action: 'resolve' | 'cancel'): void {
  const campaign = attempt(() => openUnchecked(upgraded(new Workbook(), store.rulesets), store.rulesets));
  const row = selectedRow();
  // The refusal that follows says how to enter a battle by hand, for those whose panel cannot reach the script.
  if (action === 'resolve' && attempt(() => campaign && openBattles(campaign.battles).length) === 0)
    showPanel('battle');
  converse(store, {
    action,
    battle: attempt(() => (campaign && row ? openBattleInRow(campaign, row)?.name : undefined)),
  });
}

export function addPlayerItem(store: SpreadsheetStore): void {
  resumably(
    'Add Player',
    () => askText('Add Player', 'What is the new player called?'),
    (player) => converse(store, { action: 'add-player', player }),
  );
}

export function checkItem(store: SpreadsheetStore): void {
  const { problems, warnings, notices } = check(store);
  const verdict =
    problems.length || warnings.length
      ? `${count(problems.length, 'problem')} and ${count(warnings.length, 'warning')}.`
      : 'All is well: no problems and no warnings.';
  const lines = [
    ...problems.map((problem) => `Problem: ${describeProblem(problem)}`),
    ...warnings.map((warning) => `Warning: ${describeProblem(warning)}`),
  ];
  tell('Check Campaign', [...notices, verdict, ...lines], 400);
}

function askRenaming(): Command | undefined {
  const from = askText(
    'Rename',
    'Which player, territory or banner do you want to rename? Type its name as it is now.',
  );
  const to = from ? askText('Rename', `What should ${from} be called?`) : undefined;
  return to === undefined ? undefined : { action: 'rename', from, to };
}

export function renameItem(store: SpreadsheetStore): void {
  resumably('Rename', askRenaming, (command) => converse(store, command));
}

export function reportItem(store: SpreadsheetStore): void {
  const parts = report(store);
  const last = parts.pop() as string;
  const title = 'Turn Report: copy this into your chat or forum';
  if (parts.every((part) => confirm(title, [part], 'Press OK for the next part.'))) tell(title, [last]);
}

export function redrawItem(store: SpreadsheetStore): void {
  const title = 'Redraw Map and Standings';
  const failures: string[] = [];
  const notes = withLock(() => {
    const { workbook, notices } = settle(store.rulesets);
    openCampaign(upgraded(workbook, store.rulesets), store.rulesets);
    for (const name of DRAWN.filter((drawn) => findTab(workbook.tabs, drawn) === undefined)) workbook.insert(name);
    return [...notices, ...redraw(workbook, store.rulesets, failures)];
  });
  if (notes.length || failures.length) tell(title, [...notes, ...failures]);
  else toast(title, 'They are up to date.');
}
