import type { Calls, HostOptions, HostState } from './host-types.js';
import { Journal } from './journal.js';
import type { SpreadsheetData } from './model.js';
import { type Realm, realmOf } from './realm.js';
import { refuse } from './refusal.js';

/** What started an execution, which decides what it may do. */
export type Cause = 'user' | 'edit' | 'open' | 'open-unauthorised';

const KILLED = 'Exceeded maximum execution time';
const MENU_BUILDING = /^(SpreadsheetApp\.getUi|Ui\.createMenu|Ui\.createAddonMenu|Menu\.\w+)$/;

/** By book, so that two hosts on one book contend for its lock. */
const lockHolders = new WeakMap<SpreadsheetData, Execution>();

/** One run of the script: its calls, its unflushed writes, its lock and its planned failure. */
export class Execution {
  readonly host: HostState;
  readonly book: SpreadsheetData;
  readonly options: HostOptions;
  readonly cause: Cause;
  readonly journal: Journal;
  readonly calls: Calls = { reads: 0, writes: 0, cellsRead: 0, cellsWritten: 0 };
  readonly trace: string[] = [];
  realm: Realm = realmOf({});
  /** The service method under way, such as `Range.setValues`. */
  private method = '';
  private killed = false;
  private rejection: string | undefined;

  constructor(host: HostState, cause: Cause) {
    this.host = host;
    this.book = host.book;
    this.options = { ...host.options };
    this.cause = cause;
    this.journal = new Journal(this.options.fail?.buffered === 'lost');
  }

  /** Every service call starts here, counted or not. */
  enter(method: string): void {
    if (this.killed) refuse(KILLED);
    if (this.cause === 'open-unauthorised' && !MENU_BUILDING.test(method)) {
      refuse(`You do not have permission to call ${method} under AuthMode.NONE.`);
    }
    this.method = method;
  }

  read(subject = '', cells = 0): void {
    this.count('reads', subject);
    this.calls.cellsRead += cells;
  }

  write(subject = '', cells = 0): void {
    this.count('writes', subject);
    this.calls.cellsWritten += cells;
  }

  private count(kind: 'reads' | 'writes', subject: string): void {
    const label = subject ? `${this.method} ${subject}` : this.method;
    const index = this.trace.push(label);
    const { onCall, fail } = this.options;
    this.calls[kind]++;
    onCall?.(index, label);
    if (fail?.at !== index) return;
    if (fail.buffered === 'lost') {
      this.journal.rollBack();
      this.rejection = undefined;
    }
    this.killed = fail.mode !== 'once';
    refuse(this.killed ? KILLED : 'Service Spreadsheets failed while accessing the document.');
  }

  /** Sheets may report a write that a validation refused only when it is flushed. */
  rejectAtFlush(message: string): void {
    this.rejection ??= message;
  }

  flush(): void {
    // Catching the error does not bring a killed script back.
    if (this.killed) refuse(KILLED);
    this.journal.commit();
    const { rejection } = this;
    this.rejection = undefined;
    if (rejection) refuse(rejection);
  }

  takeLock(): boolean {
    if (this.options.lock !== 'busy' && !lockHolders.has(this.book)) lockHolders.set(this.book, this);
    return this.hasLock();
  }

  hasLock(): boolean {
    return lockHolders.get(this.book) === this;
  }

  dropLock(): void {
    if (this.hasLock()) lockHolders.delete(this.book);
  }
}
