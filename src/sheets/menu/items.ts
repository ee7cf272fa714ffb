import { battleInRow } from '../../actions/pick-battle.js';
import { openBattles } from '../../campaign/battles.js';
import { openCampaign, openUnchecked } from '../../campaign/open-campaign.js';
import type { Ruleset } from '../../campaign/ruleset.js';
import { problemsFrom } from '../../tables/failure.js';
import { findTab } from '../../tables/layout.js';
import { attempt, describeProblem } from '../../tables/problem.js';
import { loose } from '../../tables/spelling.js';
import { count } from '../../tables/words.js';
import { DRAWN, redraw } from '../cells/draw.js';
import { Workbook } from '../cells/workbook.js';
import { settle } from '../store/journal.js';
import { withLock } from '../store/lock.js';
import { check } from '../views/check.js';
import { showPanel } from '../views/pages.js';
import { report } from '../views/report-and-map.js';
import { converse } from './converse.js';
import { askText, confirm, tell, tellProblems, toast } from './dialogs.js';

/** Whatever goes wrong in a menu item reaches the user as a plain message. */
export function plainly(title: string, item: () => void): void {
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

export function battleItem(rulesets: readonly Ruleset[], action: 'resolve' | 'cancel'): void {
  const campaign = attempt(() => openUnchecked(new Workbook(), rulesets));
  const row = selectedRow();
  // The refusal that follows says how to enter a battle by hand, for those whose panel cannot reach the script.
  if (action === 'resolve' && attempt(() => campaign && openBattles(campaign.battles).length) === 0)
    showPanel('battle');
  converse(rulesets, { action, battle: attempt(() => (campaign && row ? battleInRow(campaign, row) : undefined)) });
}

export function addPlayerItem(rulesets: readonly Ruleset[]): void {
  const player = askText('Add Player', 'What is the new player called?');
  if (player !== undefined) converse(rulesets, { action: 'add-player', player });
}

export function checkItem(rulesets: readonly Ruleset[]): void {
  const { problems, warnings, notices } = check(rulesets);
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

export function renameItem(rulesets: readonly Ruleset[]): void {
  const from = askText(
    'Rename',
    'Which player, territory or banner do you want to rename? Type its name as it is now.',
  );
  const to = from ? askText('Rename', `What should ${from} be called?`) : undefined;
  if (to !== undefined) converse(rulesets, { action: 'rename', from, to });
}

export function reportItem(rulesets: readonly Ruleset[]): void {
  const parts = report(rulesets);
  const last = parts.pop() as string;
  const title = 'Turn Report: copy this into your chat or forum';
  if (parts.every((part) => confirm(title, [part], 'Press OK for the next part.'))) tell(title, [last]);
}

export function redrawItem(rulesets: readonly Ruleset[]): void {
  const title = 'Redraw Map and Standings';
  const { notes, failures } = withLock(() => {
    const { workbook, notices } = settle(rulesets);
    openCampaign(workbook, rulesets);
    for (const name of DRAWN.filter((drawn) => findTab(workbook.tabs, drawn) === undefined)) workbook.insert(name);
    const drawn = redraw(workbook, rulesets);
    return { ...drawn, notes: [...notices, ...drawn.notes] };
  });
  if (notes.length || failures.length) tell(title, [...notes, ...failures]);
  else toast(title, 'They are up to date.');
}
