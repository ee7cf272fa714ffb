/** The services that a script finds in its global scope. */

import type { Execution } from './execution.js';
import { createHtmlService } from './html.js';
import { PROTECTION_TYPES } from './protection.js';
import { refuse } from './refusal.js';
import { integer, NO_ARGUMENTS, NOT_A_METHOD, service } from './service.js';
import { createSpreadsheet } from './spreadsheet.js';
import { createUi } from './ui.js';
import { createRuleBuilder } from './validation.js';
import { BORDER_STYLES } from './write-styles.js';

type Lock = GoogleAppsScript.Lock.Lock;

const makeApp = service<GoogleAppsScript.Spreadsheet.SpreadsheetApp>('SpreadsheetApp')({
  BorderStyle: NOT_A_METHOD,
  ProtectionType: NOT_A_METHOD,
  getActive: NO_ARGUMENTS,
  getActiveSpreadsheet: NO_ARGUMENTS,
  getUi: NO_ARGUMENTS,
  flush: NO_ARGUMENTS,
  newDataValidation: NO_ARGUMENTS,
});
const makeLockService = service<GoogleAppsScript.Lock.LockService>('LockService')({ getDocumentLock: NO_ARGUMENTS });
const makeLock = service<Lock>('Lock')({
  tryLock: [[integer]],
  waitLock: [[integer]],
  hasLock: NO_ARGUMENTS,
  releaseLock: NO_ARGUMENTS,
});

/** Nothing else runs while a script waits, so a lock that is taken times out at once. */
function createLock(execution: Execution): Lock | null {
  if (execution.options.lock === 'null') return null;
  return makeLock(execution, {
    tryLock: () => execution.takeLock(),
    waitLock: () => {
      if (!execution.takeLock()) refuse('Lock timeout: another process was holding the lock for too long.');
    },
    hasLock: () => execution.hasLock(),
    releaseLock: () => execution.dropLock(),
  });
}

export function createServices(execution: Execution): Record<string, unknown> {
  return {
    SpreadsheetApp: makeApp(execution, {
      BorderStyle: BORDER_STYLES,
      ProtectionType: PROTECTION_TYPES,
      getActive: () => createSpreadsheet(execution),
      getActiveSpreadsheet: () => createSpreadsheet(execution),
      getUi: () => createUi(execution),
      flush: () => {
        execution.write();
        execution.flush();
      },
      newDataValidation: () => createRuleBuilder(execution),
    }),
    // The published types leave out the null that the documentation promises.
    LockService: makeLockService(execution, { getDocumentLock: () => createLock(execution) as Lock }),
    HtmlService: createHtmlService(execution),
  };
}
