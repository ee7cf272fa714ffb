import { FRESH_LOG } from '../../actions/logged-cells.js';
import { a1, textOf } from '../../tables/cell.js';
import type { Entry } from '../../tables/change.js';
import { findLayout, findTab } from '../../tables/layout.js';
import { attempt, Refusal, refuse } from '../../tables/problem.js';
import { loose } from '../../tables/spelling.js';
import type { Workbook } from '../cells/workbook.js';
import { changesOf, LOG_TABLE, type LogKey, type State } from './log-rows.js';
import { Tail, type TailRow, wholeNumberIn } from './log-tail.js';

const RESTORE = `Take the edit back with Edit > Undo or File > Version history. ${FRESH_LOG}`;

/** A renamed Log may hold an interrupted action, so a new one is not started behind its back. */
function refuseIfRenamed(workbook: Workbook): void {
  for (const tab of workbook.tabs) {
    if (attempt(() => findLayout(tab, workbook.read(tab), LOG_TABLE)))
      refuse(
        tab,
        'A1',
        `There is no Log tab, and "${tab}" looks like it. Rename it to Log, if it is this campaign's. To start afresh instead, add an empty tab named Log.`,
      );
  }
}

/** The actions in the Log. */
export class LogReader {
  /** Missing until the first action makes the sheet. */
  readonly tail: Tail | undefined;

  constructor(workbook: Workbook) {
    const tab = findTab(workbook.tabs, LOG_TABLE.sheet);
    if (tab === undefined) refuseIfRenamed(workbook);
    try {
      this.tail = tab === undefined ? undefined : new Tail(workbook.sheet(tab), tab);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const advice = 'If this sheet is the club’s own, rename it instead: Marchwarden needs the name Log.';
      throw new Refusal(error.problems.map((problem) => ({ ...problem, message: `${problem.message} ${advice}` })));
    }
  }

  /** The action that was being written when a run died. Only the latest entry can be one. */
  interrupted(): Entry | undefined {
    const number = this.tail?.latest();
    return number !== undefined && this.is(number, 'Pending') ? this.entry(number) : undefined;
  }

  /** The actions that have not been undone, latest first. */
  *standing(): Generator<{ turn: number; read: () => Entry; missing?: number }> {
    const { tail } = this;
    let missing: number | undefined;
    const before = (number: number): number | undefined => {
      const found = tail?.latest(number - 1);
      if (found !== number - 1) missing ??= number - 1;
      return found;
    };
    for (let number = tail?.latest(); tail && number !== undefined; number = before(number)) {
      if (this.is(number, 'Abandoned') || this.is(number, 'Pending')) continue;
      const [first] = tail.seen(number);
      const undoes = wholeNumberIn(tail.cell(first, 'undoes'));
      const own = number;
      // Undo goes latest first, so all between an Undo and the entry that it reversed has been undone too.
      if (undoes !== undefined) number = Math.min(number, undoes);
      else yield { turn: Number(tail.cell(first, 'turn')), read: () => this.entry(own), missing };
    }
  }

  lastAction(): Entry | undefined {
    for (const { read, missing } of this.standing()) {
      if (missing === undefined) return read();
      refuse(
        this.tail?.layout.tab ?? '',
        'A1',
        `The Log has been edited: entry ${missing} is gone, and Undo cannot skip it. ${RESTORE}`,
      );
    }
    return undefined;
  }

  private is(number: number, state: State): boolean {
    return !!this.tail?.seen(number).some((row) => loose(textOf(this.tail?.cell(row, 'state') ?? '')) === loose(state));
  }

  private entry(number: number): Entry {
    const tail = this.tail as Tail;
    const rows = tail.rowsOf(number);
    const spoilt = (row: TailRow, key: LogKey, how: string): never =>
      refuse(
        tail.layout.tab,
        a1(row.place, tail.layout.places.get(key) ?? 1),
        `The Log has been edited: entry ${number} ${how}. ${RESTORE}`,
      );
    const [top] = rows as [TailRow];
    const first = tail.logRow(top);
    const expected = wholeNumberIn(first.rows) ?? rows.length;
    if (rows.length !== expected) spoilt(top, 'name', `should have ${expected} rows, and has ${rows.length}`);
    return {
      number,
      action: textOf(first.action),
      turn: Number(first.turn),
      undoes: wholeNumberIn(first.undoes),
      changes: rows.flatMap(
        (row) => changesOf(tail.logRow(row)) ?? spoilt(row, 'after', 'has a new row that cannot be read'),
      ),
    };
  }
}
