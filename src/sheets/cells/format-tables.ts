import { type OpenCampaign, openUnchecked, rulesetSetting } from '../../campaign/open-campaign.js';
import type { Ruleset } from '../../campaign/ruleset.js';
import { settingsOf, usualCell } from '../../campaign/settings.js';
import { writesOf } from '../../tables/change.js';
import { findTab } from '../../tables/layout.js';
import { Refusal } from '../../tables/problem.js';
import { dropdownFrom } from './dropdowns.js';
import { formatBody, formatHeader, formatSettings, type NameRules, type TableSheet } from './format.js';
import { guard } from './guards.js';
import type { Workbook } from './workbook.js';
import { makeRoom, writeCells } from './write.js';

/** Adds the columns and settings that the sheets lack. A setting is added with the value that it had by default. */
function addMissing(workbook: Workbook, campaign: OpenCampaign, keys: readonly string[]): void {
  const { draft, settingsSheet } = campaign;
  for (const table of keys.map((key) => draft.table(key))) {
    const slips = [...table.placement.layout.slips.values()];
    if (slips.length) throw new Refusal(slips);
    for (const column of Object.keys(table.spec.columns)) table.placement.place(column);
  }
  for (const setting of keys.includes('campaign')
    ? settingsOf(campaign.ruleset).filter((other) => !settingsSheet.rowOf(other))
    : []) {
    settingsSheet.read(setting);
    draft.because('Repair', () =>
      settingsSheet.table.setCell(settingsSheet.table.add({ name: setting.name }), 'value', usualCell(setting)),
    );
  }
  const writes = writesOf(draft.edits());
  makeRoom(workbook, writes);
  guard(workbook, writes);
  writeCells(workbook, writes);
}

export function formatTables(workbook: Workbook, rulesets: readonly Ruleset[], keys: readonly string[]): void {
  addMissing(workbook, openUnchecked(workbook, rulesets), keys);
  const campaign = openUnchecked(workbook, rulesets);
  const tableSheet = (key: string): TableSheet => {
    const { tab, spec, placement } = campaign.draft.table(key);
    return {
      sheet: workbook.sheet(tab),
      spec,
      layout: placement.layout,
      grid: workbook.read(tab),
      grows: key !== 'players' && key !== 'territories',
    };
  };
  const names: NameRules = (key) => {
    const { sheet, layout } = tableSheet(key);
    const rows = sheet.getMaxRows() - layout.headerRow;
    return rows > 0
      ? dropdownFrom(sheet.getRange(layout.headerRow + 1, layout.places.get('name') as number, rows, 1))
      : null;
  };
  for (const key of keys) {
    const table = tableSheet(key);
    formatHeader(table);
    if (key === 'campaign') formatSettings(table, [rulesetSetting(rulesets), ...settingsOf(campaign.ruleset)]);
    else formatBody(table, names);
    // Sheets cannot freeze part of a merged cell, and a title above the header often is one.
    if (key !== 'campaign' && table.layout.headerRow === 1 && table.layout.places.get('name') === 1)
      table.sheet.setFrozenColumns(1);
  }
}

/** Orders is made when it is first needed. */
export function makeOrdersSheet(workbook: Workbook, rulesets: readonly Ruleset[]): string[] {
  const { sheet } = openUnchecked(workbook, rulesets).ruleset.tables.orders;
  if (findTab(workbook.tabs, sheet) !== undefined) return [];
  workbook.insertBehind(sheet);
  formatTables(workbook, rulesets, ['orders']);
  return [`There is now an ${sheet} sheet to type orders into.`];
}
