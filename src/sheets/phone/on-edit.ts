import { battleInRow } from '../../actions/pick-battle.js';
import { openUnchecked } from '../../campaign/open-campaign.js';
import type { Ruleset } from '../../campaign/ruleset.js';
import { a1 } from '../../tables/cell.js';
import { problemsFrom } from '../../tables/failure.js';
import { refuse } from '../../tables/problem.js';
import { fold, loose } from '../../tables/spelling.js';
import { cellsOf, Workbook } from '../cells/workbook.js';
import { advanceLocked, type Step } from '../store/advance.js';
import { settle } from '../store/journal.js';
import { withLock } from '../store/lock.js';
import { type Request, replyInRow, requestsIn, rowOf } from './rows.js';
import { APPLY, CANCEL, ROLL, readTranscript, transcriptOf } from './transcript.js';

// A simple trigger is stopped after 30 seconds. Rows that are left stay ticked, and the next edit takes them up.
const TIME_ALLOWED_MS = 16_000;

function takeUp(rulesets: readonly Ruleset[], tab: string, request: Request): void {
  const { preview, answers } = readTranscript(request);
  const said = (word: string): boolean => fold(request.answer) === fold(word);
  let step: Step = { status: 'done', summary: [], notes: [], notices: [] };
  try {
    const { workbook, notices } = settle(rulesets);
    step.notices = notices;
    if (!(preview && said(CANCEL))) {
      const row = rowOf(workbook, tab, request);
      const battle =
        battleInRow(openUnchecked(workbook, rulesets), row) ??
        refuse(
          tab,
          a1(row, 1),
          'This row has no open battle. Fill it in first; or, to change an old result, ask the organiser to undo it.',
        );
      const confirmed = said(APPLY) ? preview : undefined;
      step = advanceLocked(
        rulesets,
        { command: { action: 'resolve', battle }, answers, roll: said(ROLL), confirmed },
        'Phone',
      );
      step.notices.unshift(...notices);
    }
  } catch (error) {
    step = { status: 'refused', problems: problemsFrom(error), notices: step.notices };
  }
  const { text, options } = transcriptOf(step, answers);
  replyInRow(new Workbook(), tab, request, text, options);
}

/** Phones have no add-on menu. Sheets can miss edits, so each run takes up every row that is waiting, not only the edited one. */
export function handleEdit(
  rulesets: readonly Ruleset[],
  event: GoogleAppsScript.Events.SheetsOnEdit | undefined,
): void {
  const sheet = event?.range.getSheet();
  const tab = sheet?.getName() ?? '';
  if (!sheet || loose(tab) !== 'battles') return;
  const waiting = (): Request[] => requestsIn(tab, cellsOf(sheet.getDataRange()));
  if (!waiting().length) return;

  const deadline = Date.now() + TIME_ALLOWED_MS;
  let locked = false;
  try {
    withLock(() => {
      locked = true;
      // A tick made by a formula cannot be unticked, so no row is taken up twice for the same words.
      const handled = new Set<string>();
      const next = (): Request | undefined =>
        waiting().find(({ number, answer }) => !handled.has(`${number} ${answer}`));
      for (let request = next(); request && Date.now() < deadline; request = next()) {
        handled.add(`${request.number} ${request.answer}`);
        takeUp(rulesets, tab, request);
      }
    });
  } catch (error) {
    if (locked) throw error;
    for (const request of waiting()) {
      const { text } = transcriptOf(
        { status: 'refused', problems: problemsFrom(error), notices: [] },
        readTranscript(request).answers,
      );
      replyInRow(new Workbook(), tab, request, text, []);
    }
  }
}
