import { answersIn } from '../../campaign/answers-table.js';
import { HISTORY_TABLE } from '../../campaign/history.js';
import { type OpenCampaign, openCampaign, openUnchecked } from '../../campaign/open-campaign.js';
import type { Ruleset } from '../../campaign/ruleset.js';
import { historyOf } from '../../campaign/totals.js';
import { findTab, findTableTab } from '../../tables/layout.js';
import { startHereSheet } from '../../views/start-here.js';
import { DRAWN, draw, leftAlone, redraw } from '../cells/draw.js';
import { formatTables } from '../cells/format-tables.js';
import type { Workbook } from '../cells/workbook.js';
import { formatLog, makeLog, readLog } from '../store/log-writer.js';

export const START_HERE = 'Start Here';

function tableKeys(campaign: OpenCampaign): string[] {
  return Object.keys(campaign.draft.schema).filter(
    (key) => (key !== 'history' || historyOf(campaign)) && (key !== 'answers' || answersIn(campaign.draft)),
  );
}

/** Gives a campaign every sheet, and a finished look. It changes no value and no tick. */
export function completeSheets(workbook: Workbook, rulesets: readonly Ruleset[]): string[] {
  const { draft, ruleset } = openCampaign(workbook, rulesets);
  const { tail } = readLog(workbook);
  const lacks = (name: string): boolean => findTab(workbook.tabs, name) === undefined;
  for (const name of [START_HERE, ...DRAWN].reverse().filter(lacks)) workbook.insert(name, 0);
  for (const spec of Object.values(draft.schema))
    if (findTableTab(workbook.tabs, spec) === undefined) workbook.insert(spec.newTab ?? spec.sheet);
  const keys = tableKeys(openUnchecked(workbook, rulesets));
  formatTables(workbook, rulesets, keys);

  if (!tail?.layout.places.size) makeLog(workbook);
  else formatLog(workbook.sheet(tail.layout.tab), tail.layout);
  const guide = findTab(workbook.tabs, START_HERE) as string;
  const own = [
    ...(draw(workbook, guide, () => startHereSheet(ruleset)) ? [] : [guide]),
    ...(keys.includes('history') ? [] : [findTableTab(workbook.tabs, HISTORY_TABLE) as string]),
  ].map(leftAlone);
  const { notes, failures } = redraw(workbook, rulesets);
  workbook.spreadsheet.setActiveSheet(workbook.sheet(guide));
  SpreadsheetApp.flush();
  return [...own, ...notes, ...failures];
}
