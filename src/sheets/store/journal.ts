import { recover } from '../../actions/recover.js';
import { openUnchecked } from '../../campaign/open-campaign.js';
import type { Ruleset } from '../../campaign/ruleset.js';
import { type PlacedChange, type Plan, type Write, writesOf } from '../../tables/change.js';
import { describeProblem } from '../../tables/problem.js';
import { guard } from '../cells/guards.js';
import { Workbook } from '../cells/workbook.js';
import { makeRoom, writeCells } from '../cells/write.js';
import { LogReader } from './log-reader.js';
import type { Tail } from './log-tail.js';
import { appendEntry, markEntry, stateCellsOf } from './log-writer.js';

/** The spreadsheet and its Log, with no action half done. */
export interface Settled {
  workbook: Workbook;
  log: LogReader;
  /** Whether an interrupted action was found, and now stands. Missing if there was none. */
  finished?: boolean;
  notices: string[];
}

/** The Log finds rows by name, so a name is written before its row's other cells, and taken away after them. */
function writeInOrder(workbook: Workbook, changes: PlacedChange[], headers: Write[], names: 'first' | 'last'): void {
  const [naming, others] = [true, false].map((wanted) =>
    changes.filter((change) => change.naming === wanted).map(({ write }) => write),
  ) as [Write[], Write[]];
  for (const writes of [headers, ...(names === 'first' ? [naming, others] : [others, naming])]) {
    if (!writes.length) continue;
    writeCells(workbook, writes);
    SpreadsheetApp.flush();
  }
}

/** Sheets has no transactions, so the Log is a write-ahead journal: the entry, then the cells, then Done. */
export function commit({ workbook, log }: Settled, plan: Plan, who: string): void {
  makeRoom(workbook, writesOf(plan));
  guard(workbook, writesOf(plan));
  const stateCells = appendEntry(workbook, log.tail, plan, who);
  writeInOrder(workbook, plan.changes, plan.headers, plan.undoes === undefined ? 'first' : 'last');
  markEntry(workbook, stateCells, 'Done');
}

/** Writes a form's fields as if someone had typed them: with no Log entry. */
export function typeIn(workbook: Workbook, plan: Plan): void {
  const writes = writesOf(plan);
  for (const { tab } of writes) if (!workbook.tabs.includes(tab)) workbook.insertBehind(tab);
  makeRoom(workbook, writes);
  guard(workbook, writes);
  writeCells(workbook, writes);
  SpreadsheetApp.flush();
}

/** Opens the spreadsheet, and first finishes or takes back an action whose run died. The lock must be held. */
export function settle(rulesets: readonly Ruleset[]): Settled {
  const workbook = new Workbook();
  const log = new LogReader(workbook);
  const entry = log.interrupted();
  if (!entry) return { workbook, log, notices: [] };

  const recovery = recover(openUnchecked(workbook, rulesets).draft, entry);
  const { finished, edited } = recovery;
  guard(workbook, writesOf(recovery));
  writeInOrder(workbook, recovery.changes, recovery.headers, 'last');
  markEntry(workbook, stateCellsOf(log.tail as Tail, entry.number), finished ? 'Done' : 'Abandoned');

  const fate = finished ? 'It has now been finished.' : 'It has been taken back, so do it again if you still want it.';
  const notices = [`An earlier ${entry.action} (Log entry ${entry.number}) was interrupted. ${fate}`];
  if (edited.length)
    notices.push(
      ...edited.map(describeProblem),
      'Those edits have been kept. Check that they are what you want, and carry on.',
    );
  return { workbook, log: new LogReader(workbook), finished, notices };
}
