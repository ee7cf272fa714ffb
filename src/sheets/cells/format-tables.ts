import { type OpenCampaign, openUnchecked, rulesetSetting } from '../../campaign/open-campaign.js';
import { addMissingSettings } from '../../campaign/procedure/start.js';
import type { Ruleset } from '../../campaign/ruleset.js';
import { PAGE_SETTINGS, START_DIGEST, settingsOf } from '../../campaign/schema/settings.js';
import { type Edits, writesOf } from '../../tables/change.js';
import { tabOf } from '../../tables/layout.js';
import { attempt, causeOf, Refusal } from '../../tables/problem.js';
import { usualKeys } from '../../tables/schema.js';
import { decorate } from '../run/outbox.js';
import { formatBody, formatHeader, formatSettings, hideData, type NameRules, type TableSheet } from './format.js';
import { guard } from './guards.js';
import { dropdownFrom, topUpCheckboxes } from './validation.js';
import type { Workbook } from './workbook.js';
import { makeRoom, postCells } from './write.js';

/** Adds the columns and settings that the sheets lack. */
function addMissing(workbook: Workbook, campaign: OpenCampaign, keys: readonly string[]): void {
  const { draft } = campaign;
  for (const table of keys.map((key) => draft.table(key))) {
    const slips = [...table.placement.layout.slips.values()];
    if (slips.length) throw new Refusal(slips);
    for (const column of usualKeys(table.spec)) table.placement.place(column);
  }
  if (keys.includes('campaign')) addMissingSettings(campaign);
  const writes = writesOf(draft.edits());
  makeRoom(workbook, writes);
  guard(workbook, writes);
  postCells(workbook, writes);
}

/** Tells the club once for each sheet. */
export function formatRefused(tab: string, failures: string[]): (error: unknown) => void {
  const what = `Sheets refused some of the formatting of ${tab}, as it does in a table or a protected range. No ruling depends on it.`;
  let told = false;
  return (error) => {
    if (!told) failures.push(`${what} ${causeOf(error)}`);
    told = true;
  };
}

function tableSheet(workbook: Workbook, { draft }: OpenCampaign, key: string): TableSheet {
  const { spec, placement } = draft.table(key);
  return { workbook, spec, layout: placement.layout };
}

/** Posts the tables' formatting. `failures` is added to when that is sent. */
export function formatTables(
  workbook: Workbook,
  rulesets: readonly Ruleset[],
  keys: readonly string[],
  failures: string[] = [],
): void {
  addMissing(workbook, openUnchecked(workbook, rulesets), keys);
  const campaign = openUnchecked(workbook, rulesets);
  const names: NameRules = (key) => {
    const { tab, headerRow, places } = tableSheet(workbook, campaign, key).layout;
    const rows = workbook.size(tab, 'rows') - headerRow;
    if (rows < 1) return null;
    return dropdownFrom(workbook.sheet(tab).getRange(headerRow + 1, places.get('name') as number, rows, 1));
  };
  const settings = [
    rulesetSetting(rulesets),
    START_DIGEST,
    ...settingsOf(campaign.ruleset),
    ...Object.values(PAGE_SETTINGS),
  ];
  for (const key of keys) {
    const table = tableSheet(workbook, campaign, key);
    const { tab, headerRow, places } = table.layout;
    table.failed = formatRefused(tab, failures);
    formatHeader(table);
    if (key === 'campaign') formatSettings(table, settings);
    else formatBody(table, names);
    if (key !== 'campaign' && headerRow === 1 && places.get('name') === 1)
      decorate(() => workbook.sheet(tab).setFrozenColumns(1));
  }
}

/**
 * After an action, which may have added sheets, rows or columns. Only sheets already read are looked at. Without
 * `edits`, as after an upgrade, any table may have gained columns.
 */
export function neatenTables(workbook: Workbook, rulesets: readonly Ruleset[], edits?: Edits): void {
  const widened = !edits || edits.headers.length > 0;
  const hasGrown = widened || edits.changes.some(({ added }) => added);
  const campaign = openUnchecked(workbook, rulesets);
  for (const [key, spec] of Object.entries(campaign.ruleset.tables)) {
    if (!workbook.hasRead(attempt(() => tabOf(workbook, spec)) ?? '')) continue;
    const table = attempt(() => tableSheet(workbook, campaign, key));
    if (!table) continue;
    if (widened && workbook.isNew(table.layout.tab)) formatTables(workbook, rulesets, [key]);
    else if (widened) hideData(table);
    topUpCheckboxes(workbook, spec, table.layout, hasGrown);
  }
}

/** Orders is made when it is first needed. */
export function makeOrdersSheet(workbook: Workbook, rulesets: readonly Ruleset[]): string[] {
  const { sheet } = openUnchecked(workbook, rulesets).ruleset.tables.orders;
  if (workbook.find(sheet) !== undefined) return [];
  workbook.insertBehind(sheet);
  formatTables(workbook, rulesets, ['orders']);
  return [`There is now an ${sheet} sheet to type orders into.`];
}
