import { digest } from '../../actions/log/entry.js';
import { openCampaign } from '../../campaign/open-campaign.js';
import type { Ruleset } from '../../campaign/ruleset.js';
import { bookOf, type Grids } from '../../campaign/start.js';
import { importedSheets } from '../../set-up/import-campaign.js';
import { type Doubt, Inquiry, Unsure } from '../../set-up/reading/inquiry.js';
import { attempt, refuseOutright } from '../../tables/problem.js';
import { list } from '../../tables/words.js';
import { type Chart, chartOf } from '../../views/chart.js';
import { Workbook } from '../cells/workbook.js';
import { withLock } from '../run/lock.js';
import { install, tabsInTheWay } from './install.js';
import { rulesetNamed } from './new-campaign.js';

export interface ImportOptions {
  ruleset: string;
  name?: string;
  answers: string[];
  /** Ask about every column, for someone who finds the reading wrong. */
  thorough?: boolean;
  /** Without it, nothing is written. With a preview's fingerprint, only if the tabs still give what it showed. */
  confirmed?: true | string;
}

export type ImportStep =
  | { status: 'question'; question: Doubt }
  | { status: 'preview'; summary: string[]; chart: Chart; fingerprint: string }
  | { status: 'done'; summary: string[]; notes: string[] };

/** The tabs of a campaign that is there already, such as a sample, are not the club's. */
function clubsTabs(workbook: Workbook, rulesets: readonly Ruleset[]): { tabs: string[]; hasCampaign: boolean } {
  const hasCampaign = !!attempt(() => openCampaign(workbook, rulesets));
  const ours = hasCampaign ? tabsInTheWay(workbook, rulesets, {}) : [];
  const wasOurs = (tab: string): boolean =>
    / \(old( \d+)?\)$/.test(tab) && ours.some((name) => tab.startsWith(`${name} (`));
  const tabs = workbook.tabs.filter((tab) => !ours.includes(tab) && !wasOurs(tab));
  if (hasCampaign && !tabs.length)
    refuseOutright('This spreadsheet is a Marchwarden campaign already. To import another, first copy its tabs in.');
  return { tabs, hasCampaign };
}

function step(
  rulesets: readonly Ruleset[],
  { ruleset, name, answers, thorough, confirmed }: ImportOptions,
): ImportStep {
  const workbook = new Workbook();
  const { tabs, hasCampaign } = clubsTabs(workbook, rulesets);
  let read: { grids: Grids; summary: string[] };
  try {
    read = importedSheets(workbook, tabs, rulesetNamed(rulesets, ruleset), new Inquiry(answers, thorough), name);
  } catch (error) {
    if (error instanceof Unsure) return { status: 'question', question: error.doubt };
    throw error;
  }
  const { grids, summary } = read;
  const [word, fingerprint] = [hasCampaign ? 'old' : 'ours', digest(JSON.stringify(grids))];
  if (confirmed === true || confirmed === fingerprint)
    return { status: 'done', summary, notes: install(rulesets, grids, true, word) };
  const inTheWay = tabsInTheWay(workbook, rulesets, grids);
  const renaming = inTheWay.length
    ? ` ${hasCampaign ? 'The campaign that is here is set aside' : 'We need the names of some'}, so "(${word})" is added to ${list(inTheWay, 'and', 20)}.`
    : '';
  return {
    status: 'preview',
    summary: [...summary, `No cell of your tabs is changed.${renaming}`],
    chart: chartOf(openCampaign(bookOf(grids), rulesets), []),
    fingerprint,
  };
}

export function importCampaign(rulesets: readonly Ruleset[], options: ImportOptions): ImportStep {
  return options.confirmed ? withLock(() => step(rulesets, options)) : step(rulesets, options);
}
