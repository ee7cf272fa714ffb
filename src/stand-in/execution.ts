import { Meter } from './cost.js';
import type { Calls, HostOptions, HostState, Scope } from './host-types.js';
import { Journal } from './journal.js';
import type { SheetData, SpreadsheetData } from './model.js';
import { type Realm, realmOf } from './realm.js';
import { refuse } from './refusal.js';

/** What started an execution, which decides what it may do. */
export type Cause = 'user' | 'web' | 'edit' | 'open' | 'open-unauthorised';
export type LockKind = 'document' | 'script';

const KILLED = 'Exceeded maximum execution time';
const LIMIT_MS = { user: 360_000, trigger: 30_000 };
const MENU_BUILDING = /^(SpreadsheetApp\.getUi|Ui\.createMenu|Ui\.createAddonMenu|Menu\.\w+)$/;
const NEEDS: Record<Scope, RegExp> = {
  spreadsheets: /^(SpreadsheetApp\.(getActive|flush)|Spreadsheet\.|Sheet\.|Range)/,
  ui: /^Ui\.show/,
};

/** By book, so that two hosts on one book contend for its locks. */
const lockHolders: Record<LockKind, WeakMap<SpreadsheetData, Execution>> = {
  document: new WeakMap(),
  script: new WeakMap(),
};

/** One run of the script: its calls, its clock, its unflushed writes, its locks and its planned failure. */
export class Execution {
  readonly host: HostState;
  readonly book: SpreadsheetData;
  readonly options: HostOptions;
  readonly cause: Cause;
  readonly journal: Journal;
  readonly meter = new Meter();
  readonly calls: Calls = { reads: 0, writes: 0, cellsRead: 0, cellsWritten: 0 };
  readonly trace: string[] = [];
  realm: Realm = realmOf({});
  /** The service method under way, such as `Range.setValues`. */
  private method = '';
  /** Why the script can call nothing more. */
  private ended: string | undefined;
  private rejection: string | undefined;
  private waitedMs = 0;
  private readonly started: number;

  constructor(host: HostState, cause: Cause) {
    this.host = host;
    this.book = host.book;
    this.options = { ...host.options };
    this.cause = cause;
    this.journal = new Journal(this.options.fail?.buffered === 'lost');
    this.started = this.now();
  }

  readonly now = (): number => {
    const { now = Date.now, pace = 0 } = this.options;
    return now() + Math.round(pace && pace * this.meter.cost.ms + this.waitedMs);
  };

  /** Every service call starts here, counted or not. */
  enter(method: string): void {
    this.requireAlive();
    if (this.cause === 'open-unauthorised' && !MENU_BUILDING.test(method)) {
      refuse(`You do not have permission to call ${method} under AuthMode.NONE.`);
    }
    if (this.cause === 'user' && this.options.withheld?.some((scope) => NEEDS[scope].test(method)))
      refuse(`You do not have permission to call ${method}.`);
    this.method = method;
  }

  /** Catching the error does not bring a killed script back. */
  requireAlive(): void {
    if (this.ended) refuse(this.ended);
  }

  /** Asked at each counted call, and after a dialog. */
  requireTime(): void {
    if (this.now() - this.started > LIMIT_MS[this.cause === 'user' || this.cause === 'web' ? 'user' : 'trigger'])
      this.ended ??= KILLED;
    this.requireAlive();
  }

  requireAllScopes(): void {
    if (this.cause !== 'user') refuse('A trigger cannot ask for permission.');
    if (!this.options.withheld?.length) return;
    this.host.consentPrompts++;
    this.ended = 'Authorization is required to perform that action.';
    this.requireAlive();
  }

  /** `sheet` is given for a read of its cells, sizes or permissions. */
  read(subject = '', cells = 0, sheet?: SheetData): void {
    this.count('reads', subject);
    this.calls.cellsRead += cells;
    this.meter.read(sheet, cells);
  }

  write(subject = '', cells = 0): void {
    this.count('writes', subject);
    this.calls.cellsWritten += cells;
    this.meter.write(cells);
  }

  /** It is no call to the spreadsheet, so it is only traced. */
  property(): void {
    this.count(undefined, '');
    this.meter.property();
  }

  private count(kind: 'reads' | 'writes' | undefined, subject: string): void {
    const label = subject ? `${this.method} ${subject}` : this.method;
    const index = this.trace.push(label);
    const { onCall, fail } = this.options;
    if (kind) this.calls[kind]++;
    onCall?.(index, label);
    this.requireTime();
    if (fail?.at !== index) return;
    if (fail.buffered === 'lost') {
      this.journal.rollBack();
      this.rejection = undefined;
    }
    if (fail.mode !== 'once') this.ended = KILLED;
    refuse(this.ended ?? 'Service Spreadsheets failed while accessing the document.');
  }

  /** Sheets may report a refused write only at the flush, and may drop every write that was buffered behind it. */
  rejectAtFlush(message: string): void {
    this.rejection ??= message;
  }

  get dropsWrites(): boolean {
    return this.rejection !== undefined;
  }

  /** `called` if the script asked for it. */
  flush(called = false): void {
    if (called) this.count('writes', '');
    this.requireAlive();
    this.meter.flush(called);
    this.journal.commit();
    const { rejection } = this;
    this.rejection = undefined;
    if (rejection) refuse(rejection);
  }

  /** Nothing else runs while a script waits, so a lock that is taken is waited for in vain. */
  takeLock(kind: LockKind, patienceMs: number): boolean {
    if (this.options.lock !== 'busy' && !lockHolders[kind].has(this.book)) lockHolders[kind].set(this.book, this);
    if (!this.hasLock(kind)) this.waitedMs += patienceMs;
    return this.hasLock(kind);
  }

  hasLock(kind: LockKind): boolean {
    return lockHolders[kind].get(this.book) === this;
  }

  /** Sheets would allow it, and the writes could land in the middle of the next holder's work. */
  releaseLock(kind: LockKind): void {
    if (!this.hasLock(kind)) return;
    if (this.meter.hasWritesWaiting) refuse('The stand-in lets no lock go while writes wait for a flush.');
    lockHolders[kind].delete(this.book);
  }

  dropLocks(): void {
    for (const holders of Object.values(lockHolders)) if (holders.get(this.book) === this) holders.delete(this.book);
  }
}
