import type { Entry } from '../actions/log/entry.js';
import type { LogReader } from '../actions/log/reader.js';
import { type Actor, playerOf } from '../actions/requests/actor.js';
import type { Store } from '../actions/store.js';
import { upgraded } from '../actions/upgrade/upgrade.js';
import { type OpenCampaign, openCampaign } from '../campaign/open-campaign.js';
import { COMMON_SETTINGS } from '../campaign/settings.js';
import { SETTINGS_TABLE } from '../campaign/tables.js';
import { findTab } from '../tables/layout.js';
import { attempt, Refusal } from '../tables/problem.js';
import { type Chart, chartOf } from './chart.js';
import { legsOf } from './legs.js';
import { type Overview, overviewOf } from './overview.js';
import { turnReport } from './report.js';

/** The campaign for reading, in today's format whatever it is stored in. */
export function readCampaign(store: Store, { book, log } = store.read()): { campaign: OpenCampaign; log(): LogReader } {
  return { campaign: openCampaign(upgraded(book, store.rulesets), store.rulesets), log };
}

/** What the campaign is waiting for, as far as it concerns someone. Nothing, if there is no campaign yet. */
export function view(store: Store, actor: Actor): Overview | null {
  const stored = store.read();
  if (findTab(stored.book.tabs, SETTINGS_TABLE.sheet) === undefined) return null;
  const { campaign } = readCampaign(store, stored);
  return overviewOf(campaign, playerOf(campaign, actor));
}

/** The actions from a turn on that have not been undone, oldest first. */
function actionsSince(log: LogReader, turn: number): Entry[] {
  const entries: Entry[] = [];
  for (const standing of log.standing()) {
    if (standing.turn < turn) break;
    entries.unshift(standing.read());
  }
  return entries;
}

/** Just after End Turn, the report is of the turn that ended. */
function turnToReport(campaign: OpenCampaign, log: LogReader): number {
  const [latest] = log.standing();
  return latest?.turn === campaign.turn - 1 ? latest.turn : campaign.turn;
}

export function report(store: Store, wanted?: number): string[] {
  const { campaign, log } = readCampaign(store);
  const turn = wanted ?? turnToReport(campaign, log());
  if (turn > campaign.turn) {
    const message = `It is only turn ${campaign.turn}. Ask for that turn or an earlier one.`;
    throw new Refusal([campaign.settingsSheet.problem(COMMON_SETTINGS.turn, message)]);
  }
  return turnReport(
    campaign,
    turn,
    actionsSince(log(), turn).filter((entry) => entry.turn === turn),
  );
}

export function chart(store: Store): Chart {
  const { campaign, log } = readCampaign(store);
  // A spoilt Log costs the map only its arrows.
  return chartOf(campaign, attempt(() => legsOf(campaign, campaign.turn, actionsSince(log(), campaign.turn))) ?? []);
}
