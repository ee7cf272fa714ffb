import { refuseOutright } from '../../tables/problem.js';

// A simple trigger has 30 seconds in all.
const WAIT_MS = 15_000;

let held = false;

/** Runs `work` while no other Marchwarden action can. It must show no dialog, since a dialog drops the lock. */
export function withLock<T>(work: () => T): T {
  if (held) return work();
  const lock: GoogleAppsScript.Lock.Lock | null = LockService.getDocumentLock();
  if (!lock) {
    refuseOutright(
      'Sheets gave no lock for this file, so nothing was changed. Open the spreadsheet and use its own Marchwarden menu.',
    );
  }
  if (!lock.tryLock(WAIT_MS))
    refuseOutright('Someone else’s action is still running, so nothing was changed. Try again in a moment.');
  held = true;
  try {
    return work();
  } catch (error) {
    // Work that ends well has flushed. What a failure left buffered must not land after the next action has begun.
    SpreadsheetApp.flush();
    throw error;
  } finally {
    held = false;
    lock.releaseLock();
  }
}
