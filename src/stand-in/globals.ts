/** The services that a script finds in its global scope. */

import { type Execution, type LockKind, refuse } from './execution.js';
import { idOf } from './model.js';
import { isDate } from './realm.js';
import { enumeration, integer, oneOf, service, text } from './service.js';
import { PROTECTION_TYPES } from './sheet.js';
import { createSpreadsheet } from './spreadsheet.js';
import { createStorage } from './storage.js';
import { formatDate } from './time-zone.js';
import { createContentService, createHtmlService, createUi } from './ui.js';
import { createRuleBuilder } from './validation.js';
import { BORDER_STYLES } from './write-cells.js';

type Spreadsheet = GoogleAppsScript.Spreadsheet.Spreadsheet;
type Lock = GoogleAppsScript.Lock.Lock;
type ScriptApp = GoogleAppsScript.Script.ScriptApp;

const AUTH_MODES = enumeration<ScriptApp['AuthMode']>('AuthMode', ['NONE', 'LIMITED', 'FULL']);

function createLock(execution: Execution, kind: LockKind): Lock {
  return service(execution, 'Lock', {
    tryLock: [[integer], (ms) => execution.takeLock(kind, ms)],
    hasLock: () => execution.hasLock(kind),
    releaseLock: () => execution.releaseLock(kind),
  });
}

function active(execution: Execution): Spreadsheet {
  const reading = execution.cause === 'web' ? execution.options.web?.active : undefined;
  if (reading === 'throws') refuse('You do not have permission to call SpreadsheetApp.getActive.');
  // The published types leave out the null that the documentation promises.
  return (reading === 'null' ? null : createSpreadsheet(execution)) as Spreadsheet;
}

function openById(execution: Execution, id: string): Spreadsheet {
  if (!execution.options.allSpreadsheets) refuse('You do not have permission to call SpreadsheetApp.openById.');
  return id === idOf(execution.book) ? createSpreadsheet(execution) : refuse('The stand-in has no other spreadsheet.');
}

export function createServices(execution: Execution): Record<string, unknown> {
  return {
    SpreadsheetApp: service<GoogleAppsScript.Spreadsheet.SpreadsheetApp>(execution, 'SpreadsheetApp', {
      BorderStyle: BORDER_STYLES,
      ProtectionType: PROTECTION_TYPES,
      getActive: () => active(execution),
      openById: [[text], (id) => openById(execution, id)],
      getUi: () => createUi(execution),
      flush: () => execution.flush('call'),
      newDataValidation: () => createRuleBuilder(execution),
    }),
    LockService: service<GoogleAppsScript.Lock.LockService>(execution, 'LockService', {
      // The published types leave out the null that the documentation promises.
      getDocumentLock: () =>
        (execution.options.lock === 'null' || (execution.cause === 'web' && !execution.options.web?.hasDocumentLock)
          ? null
          : createLock(execution, 'document')) as Lock,
      getScriptLock: () => createLock(execution, 'script'),
    }),
    ScriptApp: service<ScriptApp>(execution, 'ScriptApp', {
      AuthMode: AUTH_MODES,
      getScriptId: () => `script-of-${idOf(execution.project)}`,
      requireAllScopes: [[oneOf(AUTH_MODES.FULL)], () => execution.requireAllScopes()],
    }),
    Utilities: service<GoogleAppsScript.Utilities.Utilities>(execution, 'Utilities', {
      formatDate: [[isDate, text, text], formatDate],
      getUuid: execution.options.uuid ?? (() => crypto.randomUUID()),
    }),
    ...createStorage(execution),
    HtmlService: createHtmlService(execution),
    ContentService: createContentService(execution),
  };
}
