/** The services that a script finds in its global scope. */

import type { Execution } from './execution.js';
import { createHtmlService } from './html.js';
import { PROTECTION_TYPES } from './protection.js';
import { createScriptServices } from './script-services.js';
import { NO_ARGUMENTS, NOT_A_METHOD, service } from './service.js';
import { createSpreadsheet } from './spreadsheet.js';
import { createUi } from './ui.js';
import { createRuleBuilder } from './validation.js';
import { BORDER_STYLES } from './write-styles.js';

const makeApp = service<GoogleAppsScript.Spreadsheet.SpreadsheetApp>('SpreadsheetApp')({
  BorderStyle: NOT_A_METHOD,
  ProtectionType: NOT_A_METHOD,
  getActive: NO_ARGUMENTS,
  getActiveSpreadsheet: NO_ARGUMENTS,
  getUi: NO_ARGUMENTS,
  flush: NO_ARGUMENTS,
  newDataValidation: NO_ARGUMENTS,
});

export function createServices(execution: Execution): Record<string, unknown> {
  return {
    SpreadsheetApp: makeApp(execution, {
      BorderStyle: BORDER_STYLES,
      ProtectionType: PROTECTION_TYPES,
      getActive: () => createSpreadsheet(execution),
      getActiveSpreadsheet: () => createSpreadsheet(execution),
      getUi: () => createUi(execution),
      flush: () => execution.flush(true),
      newDataValidation: () => createRuleBuilder(execution),
    }),
    ...createScriptServices(execution),
    HtmlService: createHtmlService(execution),
  };
}
