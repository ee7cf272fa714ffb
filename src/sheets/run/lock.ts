import { refuseOutright } from '../../tables/problem.js';
import { longestLockWait, timeToSpare } from './clock.js';
import { flush, sendAll } from './outbox.js';

const READING_MS = 10_000;

let held = false;
let holds = 0;

/** It changes whenever someone else's action may have run. */
export function timesLocked(): number {
  return holds;
}

/** Runs `work` while no other Marchwarden action can. It must show no dialog, since a dialog drops the lock. */
export function withLock<T>(work: () => T): T {
  if (held) return work();
  // The document's lock is null in a web app, so it is no gate.
  const lock = LockService.getScriptLock();
  if (!lock.tryLock(Math.max(1, Math.min(longestLockWait(), timeToSpare() - READING_MS))))
    refuseOutright('Someone else’s action is still running, so nothing was changed. Try again in a moment.');
  held = true;
  holds++;
  // Nothing may land after the next action has begun.
  try {
    const result = work();
    sendAll();
    return result;
  } catch (error) {
    flush();
    throw error;
  } finally {
    held = false;
    lock.releaseLock();
  }
}
