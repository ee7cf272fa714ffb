import { enterBattle, type Fields } from '../../actions/enter.js';
import { resolveBattle } from '../../actions/resolve.js';
import { openCampaign } from '../../campaign/open-campaign.js';
import { Unanswered } from '../../campaign/referee.js';
import type { Ruleset } from '../../campaign/ruleset.js';
import { bookOf } from '../../campaign/start.js';
import { SETTINGS_TABLE } from '../../campaign/tables.js';
import { findTab } from '../../tables/layout.js';
import { type Chart, chartOf } from '../../views/chart.js';
import { type Overview, overviewOf, type Spot } from '../../views/overview.js';
import { Workbook } from '../cells/workbook.js';
import { tabsInTheWay } from '../set-up/install.js';
import { type NewCampaignOptions, newCampaignGrids } from '../set-up/new-campaign.js';

/** Nothing, in a spreadsheet that has no campaign yet. */
export function overview(rulesets: readonly Ruleset[]): Overview | null {
  const workbook = new Workbook();
  return findTab(workbook.tabs, SETTINGS_TABLE.sheet) === undefined
    ? null
    : overviewOf(openCampaign(workbook, rulesets));
}

/** The ruling for scores that are still being typed, as far as it goes without a question. Nothing is written. */
export function grade(rulesets: readonly Ruleset[], battle: string | undefined, fields: Fields): string[] {
  const campaign = openCampaign(new Workbook(), rulesets);
  try {
    resolveBattle(campaign, enterBattle(campaign, battle, fields));
  } catch (error) {
    if (!(error instanceof Unanswered)) throw error;
    campaign.referee.note(`${error.question.to} will be asked: ${error.question.text}`);
  }
  return campaign.referee.story;
}

export function previewCampaign(
  rulesets: readonly Ruleset[],
  options: NewCampaignOptions,
): { chart: Chart; inTheWay: string[] } {
  const campaign = openCampaign(bookOf(newCampaignGrids(rulesets, options)), rulesets);
  return { chart: chartOf(campaign, []), inTheWay: tabsInTheWay(new Workbook(), rulesets) };
}

/** False if there is no such sheet, which may be the very problem. */
export function goTo({ sheet, cell }: Spot): boolean {
  return !!SpreadsheetApp.getActive().getSheetByName(sheet)?.getRange(cell).activate();
}
