/** The services that belong to the script rather than to its spreadsheet: locks, consent and properties. */

import type { Execution, LockKind } from './execution.js';
import { refuse } from './refusal.js';
import { enumeration, integer, NO_ARGUMENTS, NOT_A_METHOD, oneOf, service, text } from './service.js';

type Lock = GoogleAppsScript.Lock.Lock;
type ScriptApp = GoogleAppsScript.Script.ScriptApp;
type Properties = GoogleAppsScript.Properties.Properties;

const LONGEST_PROPERTY = 9 * 1024;
const AUTH_MODES = enumeration<ScriptApp['AuthMode']>('AuthMode', ['NONE', 'LIMITED', 'FULL']);

const makeLockService = service<GoogleAppsScript.Lock.LockService>('LockService')({
  getDocumentLock: NO_ARGUMENTS,
  getScriptLock: NO_ARGUMENTS,
});
const makeLock = service<Lock>('Lock')({
  tryLock: [[integer]],
  waitLock: [[integer]],
  hasLock: NO_ARGUMENTS,
  releaseLock: NO_ARGUMENTS,
});
const makeScriptApp = service<ScriptApp>('ScriptApp')({
  AuthMode: NOT_A_METHOD,
  requireAllScopes: [[oneOf(AUTH_MODES.FULL)]],
});
const makePropertiesService = service<GoogleAppsScript.Properties.PropertiesService>('PropertiesService')({
  getUserProperties: NO_ARGUMENTS,
});
const makeProperties = service<Properties>('Properties')({
  getProperty: [[text]],
  setProperty: [[text, text]],
  deleteProperty: [[text]],
});

function createLock(execution: Execution, kind: LockKind): Lock {
  return makeLock(execution, {
    tryLock: (ms) => execution.takeLock(kind, ms),
    waitLock: (ms) => {
      if (!execution.takeLock(kind, ms)) refuse('Lock timeout: another process was holding the lock for too long.');
    },
    hasLock: () => execution.hasLock(kind),
    releaseLock: () => execution.releaseLock(kind),
  });
}

function createProperties(execution: Execution): Properties {
  const { book, meter } = execution;
  const put = (key: string, value: string | undefined): Properties => {
    meter.property();
    if (new TextEncoder().encode(value).length > LONGEST_PROPERTY) refuse('Argument too large: value');
    const kept = Object.entries({ ...book.userProperties, [key]: value }).filter(([, stored]) => stored !== undefined);
    book.userProperties = kept.length ? Object.fromEntries(kept) : undefined;
    return self;
  };
  const self: Properties = makeProperties(execution, {
    getProperty: (key) => {
      meter.property();
      return book.userProperties?.[key] ?? null;
    },
    setProperty: put,
    deleteProperty: (key) => put(key, undefined),
  });
  return self;
}

export function createScriptServices(execution: Execution): Record<string, unknown> {
  return {
    LockService: makeLockService(execution, {
      // The published types leave out the null that the documentation promises.
      getDocumentLock: () => (execution.options.lock === 'null' ? null : createLock(execution, 'document')) as Lock,
      getScriptLock: () => createLock(execution, 'script'),
    }),
    ScriptApp: makeScriptApp(execution, { AuthMode: AUTH_MODES, requireAllScopes: () => execution.requireAllScopes() }),
    PropertiesService: makePropertiesService(execution, { getUserProperties: () => createProperties(execution) }),
  };
}
