import { glanceAt, type OpenCampaign, openCampaign, rulesetSetting } from '../../campaign/campaign.js';
import { HISTORY_TABLE } from '../../campaign/history.js';
import type { Ruleset } from '../../campaign/ruleset.js';
import { settingsOf, usualCell } from '../../campaign/settings.js';
import { historyOf } from '../../campaign/totals.js';
import { findTab } from '../../tables/layout.js';
import { Refusal } from '../../tables/problem.js';
import { startHerePicture } from '../../views/start-here.js';
import { DRAWN, draw, leftAlone, redraw } from '../draw.js';
import { dropdownFrom } from '../dropdowns.js';
import { writesOf } from '../journal.js';
import { LogReader } from '../log/reader.js';
import { makeLog } from '../log/writer.js';
import type { Workbook } from '../workbook.js';
import { makeRoom, writeCells } from '../write/cells.js';
import { guard } from '../write/guards.js';
import { type Dressable, dressBody, dressHeader, dressLog, dressSettings, type NameRules } from './dress.js';

export const START_HERE = 'Start Here';

function tableKeys(campaign: OpenCampaign): string[] {
  return Object.keys(campaign.draft.schema).filter((key) => key !== 'history' || historyOf(campaign));
}

/** Adds the columns and settings that the sheets lack. A setting is added with the value that it had by default. */
function complete(workbook: Workbook, campaign: OpenCampaign, keys: readonly string[]): void {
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

function dressTables(workbook: Workbook, rulesets: readonly Ruleset[], keys: readonly string[]): void {
  complete(workbook, glanceAt(workbook, rulesets), keys);
  const campaign = glanceAt(workbook, rulesets);
  const dressable = (key: string): Dressable => {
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
    const { sheet, layout } = dressable(key);
    const rows = sheet.getMaxRows() - layout.headerRow;
    return rows > 0
      ? dropdownFrom(sheet.getRange(layout.headerRow + 1, layout.places.get('name') as number, rows, 1))
      : null;
  };
  for (const key of keys) {
    const table = dressable(key);
    dressHeader(table);
    if (key === 'campaign') dressSettings(table, [rulesetSetting(rulesets), ...settingsOf(campaign.ruleset)]);
    else dressBody(table, names);
    // Sheets cannot freeze part of a merged cell, and a title above the header often is one.
    if (key !== 'campaign' && table.layout.headerRow === 1 && table.layout.places.get('name') === 1)
      table.sheet.setFrozenColumns(1);
  }
}

/** Orders is made when it is first needed. */
export function makeOrdersSheet(workbook: Workbook, rulesets: readonly Ruleset[]): string[] {
  const { sheet } = glanceAt(workbook, rulesets).ruleset.tables.orders;
  if (findTab(workbook.tabs, sheet) !== undefined) return [];
  workbook.insertBehind(sheet);
  dressTables(workbook, rulesets, ['orders']);
  return [`There is now an ${sheet} sheet to type orders into.`];
}

/** Gives a campaign every sheet, and a finished look. It changes no value and no tick. */
export function finish(workbook: Workbook, rulesets: readonly Ruleset[]): string[] {
  const { draft, ruleset } = openCampaign(workbook, rulesets);
  const { tail } = new LogReader(workbook);
  const lacks = (name: string): boolean => findTab(workbook.tabs, name) === undefined;
  for (const name of [START_HERE, ...DRAWN].reverse().filter(lacks)) workbook.insert(name, 0);
  for (const name of Object.values(draft.schema)
    .map(({ sheet }) => sheet)
    .filter(lacks))
    workbook.insert(name);
  const keys = tableKeys(glanceAt(workbook, rulesets));
  dressTables(workbook, rulesets, keys);

  if (!tail?.layout.places.size) makeLog(workbook);
  else dressLog(workbook.sheet(tail.layout.tab), tail.layout);
  const guide = findTab(workbook.tabs, START_HERE) as string;
  const own = [
    ...(draw(workbook, guide, () => startHerePicture(ruleset)) ? [] : [guide]),
    ...(keys.includes('history') ? [] : [HISTORY_TABLE.sheet]),
  ].map(leftAlone);
  const { notes, failures } = redraw(workbook, rulesets);
  workbook.spreadsheet.setActiveSheet(workbook.sheet(guide));
  SpreadsheetApp.flush();
  return [...own, ...notes, ...failures];
}
