import { enterBattle } from '../../actions/enter.js';
import type { Fields } from '../../actions/requests/command.js';
import { resolveBattle } from '../../actions/resolve.js';
import { openCampaign } from '../../campaign/open-campaign.js';
import { Unanswered } from '../../campaign/referee.js';
import { bookOf } from '../../campaign/start.js';
import { unique } from '../../tables/collections.js';
import { type Chart, chartOf } from '../../views/chart.js';
import type { Spot } from '../../views/overview.js';
import { readCampaign } from '../../views/view.js';
import { Workbook } from '../cells/workbook.js';
import { tabsInTheWay } from '../set-up/install.js';
import { type NewCampaignOptions, newCampaignGrids } from '../set-up/new-campaign.js';
import type { SpreadsheetStore } from '../store/spreadsheet-store.js';

function stillToCome({ asked: { question } }: Unanswered): string {
  if (question.dice) return `Still to be rolled: ${question.text}`;
  return question.lot ? `Still to be decided: ${question.text}` : `${question.to} will be asked: ${question.text}`;
}

/** The ruling for scores that are still being typed, as far as it goes without a question. Nothing is written or rolled. */
export function grade(store: SpreadsheetStore, battle: string | undefined, fields: Fields): string[] {
  const campaign = readCampaign(store).campaign;
  const { referee } = campaign;
  try {
    resolveBattle(campaign, enterBattle(campaign, { battle, fields }));
    referee.join();
    return referee.story;
  } catch (error) {
    if (!(error instanceof Unanswered)) throw error;
    return [...referee.story, ...unique([...referee.waiting(), error]).map(stillToCome)];
  }
}

export function previewCampaign(
  store: SpreadsheetStore,
  options: NewCampaignOptions,
): { chart: Chart; inTheWay: string[] } {
  const grids = newCampaignGrids(store.rulesets, options);
  const campaign = openCampaign(bookOf(grids), store.rulesets);
  return { chart: chartOf(campaign, []), inTheWay: tabsInTheWay(new Workbook(), store.rulesets, grids) };
}

/** False if there is no such sheet, which may be the very problem. */
export function goTo({ sheet, cell }: Spot): boolean {
  return !!SpreadsheetApp.getActive().getSheetByName(sheet)?.getRange(cell).activate();
}
