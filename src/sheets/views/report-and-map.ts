import { type OpenCampaign, openCampaign } from '../../campaign/open-campaign.js';
import type { Ruleset } from '../../campaign/ruleset.js';
import { COMMON_SETTINGS } from '../../campaign/settings.js';
import type { Entry } from '../../tables/change.js';
import { attempt, Refusal } from '../../tables/problem.js';
import { type Chart, chartOf } from '../../views/chart.js';
import { turnReport } from '../../views/report.js';
import { Workbook } from '../cells/workbook.js';
import { LogReader } from '../store/log-reader.js';

/** The actions of a turn that have not been undone, oldest first. */
function actionsOfTurn(log: LogReader, turn: number): Entry[] {
  const entries: Entry[] = [];
  for (const standing of log.standing()) {
    if (standing.turn < turn) break;
    if (standing.turn === turn) entries.unshift(standing.read());
  }
  return entries;
}

/** Just after End Turn, the news is of the turn that ended. */
function turnToReport(campaign: OpenCampaign, log: LogReader): number {
  const [latest] = log.standing();
  return latest?.turn === campaign.turn - 1 ? latest.turn : campaign.turn;
}

export function report(rulesets: readonly Ruleset[], wanted?: number): string[] {
  const workbook = new Workbook();
  const [campaign, log] = [openCampaign(workbook, rulesets), new LogReader(workbook)];
  const turn = wanted ?? turnToReport(campaign, log);
  if (turn > campaign.turn) {
    throw new Refusal([
      campaign.settingsSheet.problem(
        COMMON_SETTINGS.turn,
        `It is only turn ${campaign.turn}. Ask for that turn or an earlier one.`,
      ),
    ]);
  }
  return turnReport(campaign, turn, actionsOfTurn(log, turn));
}

export function chart(rulesets: readonly Ruleset[]): Chart {
  const workbook = new Workbook();
  const campaign = openCampaign(workbook, rulesets);
  // A spoilt Log costs the map only its arrows.
  return chartOf(campaign, attempt(() => actionsOfTurn(new LogReader(workbook), campaign.turn)) ?? []);
}
