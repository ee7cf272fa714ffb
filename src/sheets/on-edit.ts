import { AnswerSheet } from '../actions/answers/answer-sheet.js';
import { type Matter, matterOf } from '../actions/answers/matter.js';
import { NOTHING_ASKED, rowReply, saidInRow } from '../actions/answers/row-reply.js';
import { openBattleInRow } from '../actions/pick-battle.js';
import type { Step } from '../actions/requests/step.js';
import { submit, takeUpAnswers } from '../actions/submit.js';
import { upgraded } from '../actions/upgrade/upgrade.js';
import { a1 } from '../tables/cell.js';
import { problemsFrom } from '../tables/failure.js';
import { attempt, describeProblem, refuse } from '../tables/problem.js';
import { loose } from '../tables/spelling.js';
import { type BattleRow, battleRowsIn, findBattleRow, replyInRow } from './cells/battle-row.js';
import { cellsOf, type Sheet, Workbook } from './cells/workbook.js';
import { type OpenSpreadsheet, openUpgraded, type SpreadsheetStore } from './store/spreadsheet-store.js';

// A simple trigger is stopped after 30 seconds. Rows that are left stay ticked, and the next edit takes them up.
const TIME_ALLOWED_MS = 16_000;
const FACE = 'Phone';

/** The step that a row has come to, or nothing if it was cancelled. */
function stepOf(store: SpreadsheetStore, opened: OpenSpreadsheet, row: BattleRow & { tab: string }): Step | undefined {
  const answers = new AnswerSheet(opened.book, store.rulesets);
  const { name, battle } =
    openBattleInRow(answers.campaign, row.number) ??
    refuse(
      row.tab,
      a1(row.number, 1),
      'This row has no open battle. Fill it in first; or, to change an old result, ask the organiser to undo it.',
    );
  const command = { action: 'resolve', battle: name } as const;
  const matter = matterOf(answers.campaign, command, battle) as Matter;
  const { confirmed, cancelled } = saidInRow(row, answers.offered(matter, row.asked));
  if (!cancelled)
    return submit(store, {
      actor: 'organiser',
      face: FACE,
      repliesInRow: true,
      command,
      answers: [],
      keeping: 'recall',
      confirmed,
    });
  answers.forget(matter, 'all');
  opened.type(answers.typing());
  return undefined;
}

function takeUp(store: SpreadsheetStore, sought: BattleRow): void {
  const opened = openUpgraded(store, FACE);
  const row = findBattleRow(opened.book, sought);
  if (!row) return;
  let step: Step | undefined;
  try {
    step = stepOf(store, opened, row);
  } catch (error) {
    step = { status: 'refused', problems: problemsFrom(error), notices: [] };
  }
  step?.notices.unshift(...opened.notices);
  // A row that had no name may have been given one.
  const given =
    step?.status !== 'refused' && step?.command && 'battle' in step.command ? step.command.battle : undefined;
  const workbook = new Workbook();
  const named = !row.name && given && findBattleRow(workbook, { name: given });
  replyInRow(workbook, named || row, step ? rowReply(step, row) : NOTHING_ASKED);
}

/** The campaign could not be reached, so the row keeps what it has, and the trouble is told below that. */
function tellTrouble(row: BattleRow, error: unknown): void {
  const trouble = problemsFrom(error).map(describeProblem).join('\n');
  const text = row.question.includes(trouble) ? row.question : `${row.question}\n${trouble}`.trim();
  replyInRow(new Workbook(), row, { text, keepsAnswer: true });
}

/** Sheets can miss edits, so each run takes up every row that is waiting, not only the edited one. */
function takeUpRows(store: SpreadsheetStore, sheet: Sheet, tab: string): void {
  const waiting = (): BattleRow[] => battleRowsIn(tab, cellsOf(sheet.getDataRange())).filter((row) => row.waiting);
  if (!waiting().length) return;
  const deadline = Date.now() + TIME_ALLOWED_MS;
  // A tick made by a formula cannot be unticked, so no row is taken up twice for the same words.
  const handled = new Set<string>();
  const isNew = ({ number, answer }: BattleRow): boolean => !handled.has(`${number} ${answer}`);
  try {
    store.locked(() => {
      for (let row = waiting().find(isNew); row && Date.now() < deadline; row = waiting().find(isNew)) {
        takeUp(store, row);
        handled.add(`${row.number} ${row.answer}`);
      }
    });
  } catch (error) {
    for (const row of waiting().filter(isNew)) tellTrouble(row, error);
  }
}

/** An answer picked on the Answers sheet is checked at once, and brings the next question. */
function takeUpSheet(store: SpreadsheetStore): void {
  // With the lock busy or the campaign spoilt, the answer simply waits for the organiser.
  attempt(() => store.locked(() => takeUpAnswers(store, FACE, upgraded(store.open().book, store.rulesets))));
}

/** Phones have no add-on menu, so they work by editing cells. */
export function handleEdit(store: SpreadsheetStore, event: GoogleAppsScript.Events.SheetsOnEdit | undefined): void {
  const sheet = event?.range.getSheet();
  const tab = sheet?.getName() ?? '';
  if (sheet && loose(tab) === 'battles') takeUpRows(store, sheet, tab);
  else if (loose(tab) === 'answers') takeUpSheet(store);
}
