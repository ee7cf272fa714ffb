import type { OpenStore, Store } from '../../actions/core/store.js';
import type { Vault } from '../../actions/core/vault.js';
import { upgrading } from '../../actions/upgrading.js';
import type { Ruleset } from '../../campaign/ruleset.js';
import { ANSWERS_TABLE } from '../../campaign/schema/answers-table.js';
import { type Grid, sameRow } from '../../tables/cell.js';
import { type Address, type Edits, type Write, writesOf } from '../../tables/change.js';
import { once } from '../../tables/collections.js';
import { failure, Refusal } from '../../tables/problem.js';
import { replyInRow } from '../cells/battle-row.js';
import { redraw } from '../cells/draw.js';
import { makeOrdersSheet, neatenTables } from '../cells/format-tables.js';
import { mergeProblems, rejectingCells } from '../cells/guards.js';
import { cellsOf, Workbook } from '../cells/workbook.js';
import { postCells } from '../cells/write.js';
import { orNothing } from '../run/environment.js';
import { timesLocked, withLock } from '../run/lock.js';
import { postAside, requireFlush, sendAll, timesFlushed } from '../run/outbox.js';
import { commit, commitUpgrade, logOnly, prepare, type Settled, settle, typeIn } from './journal.js';
import { readLog } from './log-writer.js';

/** A write that fails is taken back at once if Sheets allows it, and otherwise by the next action. */
function writeOrTakeBack(
  rulesets: readonly Ruleset[],
  settled: Settled,
  writes: Write[],
  write: () => Settled,
): Settled {
  const lastEntry = settled.log.tail?.latest();
  try {
    return write();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    // It may have been the flush that failed, and nothing may be left waiting when the lock is let go.
    requireFlush();
    const now = settle(rulesets);
    const logged = now.log.tail?.latest() !== lastEntry;
    if (logged && now.finished !== false) return now;
    const rejecting = logged ? rejectingCells(now.workbook, writes) : [];
    throw new Refusal([...rejecting, failure(error, 'Nothing was changed. Try again.')]);
  }
}

export interface OpenSpreadsheet extends OpenStore {
  /** The sheets as they are stored, for writing what is no table. */
  readonly workbook: Workbook;
}

export interface SpreadsheetStore extends Store {
  open(asLastRead?: boolean): OpenSpreadsheet;
  /** Has the next `open` read everything, as it must once someone has been asked to mend a cell. */
  forgetReading(): void;
  /**
   * Types an answer into a waiting row of Answers, reading no other row but that of the question which comes next. False
   * if someone has changed either since they were last read.
   */
  answerInPlace(spot: Address, option: string, next: Address): boolean;
}

/** The latest reading, when it was true, and whether it was of every sheet. */
let last: { settled: Settled; moment: string; whole?: boolean } | undefined;

const moment = (): string => `${timesLocked()} ${timesFlushed()}`;

/** The first read after a write is a round trip, and so is a sheet's first read. Map is redrawn next, so one does for both. */
function readMapFirst(workbook: Workbook): void {
  const tab = workbook.find('Map');
  // If this fails, redrawing reads it again, and reports the failure.
  if (tab !== undefined) postAside(() => workbook.read(tab));
}

function opened(rulesets: readonly Ruleset[], settled: Settled, isFresh = true): OpenSpreadsheet {
  const { workbook, log, notices } = settled;
  const neaten = (edits?: Edits): void => postAside(() => neatenTables(workbook, rulesets, edits));
  return {
    book: workbook,
    workbook,
    isFresh,
    log,
    notices,
    commit(plan, who) {
      const now = writeOrTakeBack(rulesets, settled, writesOf(plan), () => {
        commit(settled, plan, who);
        return settled;
      });
      last = { settled: now, moment: '' };
      if (!plan.recording?.request.note) readMapFirst(now.workbook);
      if (now === settled) neaten(plan);
      return opened(rulesets, now);
    },
    guard: (plan) => prepare(workbook, writesOf(plan)),
    note(entry, who) {
      const now = writeOrTakeBack(rulesets, settled, [], () => logOnly(settled, entry, who));
      last = { settled: now, moment: moment(), whole: isFresh };
      return opened(rulesets, now, isFresh);
    },
    commitUpgrade(upgrade, who) {
      commitUpgrade(settled, upgrade, who);
      neaten();
    },
    type(edits) {
      typeIn(workbook, edits);
      sendAll();
      neaten(edits);
    },
    storeAnswers: (typing) => typeIn(workbook, typing),
    bestEffort: postAside,
    replyInRow: (battle, reply) => replyInRow(workbook, battle, reply),
    redraw: (campaign, failures, what) =>
      redraw(workbook, { campaign, log: once(() => readLog(workbook)) }, failures, what),
    offerOrders: () => makeOrdersSheet(workbook, rulesets),
  };
}

/** The last reading, unless Answers shows that someone else has answered or acted since. */
function ifStillGood(settled: Settled): Settled | undefined {
  const workbook = new Workbook(settled.workbook, settled.workbook.find(ANSWERS_TABLE.sheet));
  const answersIn = (book: Workbook): Grid => {
    const answers = book.find(ANSWERS_TABLE.sheet);
    return answers === undefined ? [] : book.read(answers);
  };
  const [was, now] = [answersIn(settled.workbook), answersIn(workbook)];
  const same = (was.length > now.length ? was : now).every((_, r) => sameRow(was[r], now[r]));
  return same ? { ...settled, workbook, notices: [] } : undefined;
}

/** While the lock is held and nothing has been sent, one reading serves every pass. */
function open(rulesets: readonly Ruleset[], asLastRead = false): OpenSpreadsheet {
  if (last?.moment === moment() && (asLastRead || last.whole))
    return opened(rulesets, { ...last.settled, notices: [] }, !!last.whole);
  sendAll();
  const earlier = asLastRead && last ? ifStillGood(last.settled) : undefined;
  const settled = earlier ?? settle(rulesets);
  last = { settled, moment: moment(), whole: !earlier };
  return opened(rulesets, settled, !earlier);
}

function answerInPlace(spot: Address, value: string, next: Address): boolean {
  const workbook = last?.settled.workbook;
  if (!workbook) return false;
  const isAsRead = ({ tab, row }: Address): boolean => {
    const was = workbook.read(tab)[row - 1] ?? [];
    const [now = []] = cellsOf(workbook.sheet(tab).getRange(row, 1, 1, was.length));
    return sameRow(was, now);
  };
  const typeIfUnchanged = (): boolean => {
    const [[formula] = []] = workbook.sheet(spot.tab).getRange(spot.row, spot.column).getFormulas();
    const writes = [{ ...spot, value }];
    const unchanged = !formula && !mergeProblems(workbook, writes).length && isAsRead(spot) && isAsRead(next);
    if (unchanged) postCells(workbook, writes);
    return unchanged;
  };
  // If this fails, the ordinary way says what is wrong.
  return !!orNothing(() => withLock(typeIfUnchanged));
}

/** The campaign in the spreadsheet that this script belongs to. */
export function spreadsheetStore(rulesets: readonly Ruleset[], vault?: Vault): SpreadsheetStore {
  return upgrading<SpreadsheetStore>({
    rulesets,
    forgetReading() {
      last = undefined;
    },
    locked: withLock,
    open: (asLastRead) => open(rulesets, asLastRead),
    answerInPlace,
    vault,
    read() {
      const book = new Workbook();
      return { book, log: once(() => readLog(book)) };
    },
    random: () => Math.random(),
  });
}
