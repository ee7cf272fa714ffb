import { LOG_TABLE } from '../../actions/log/rows.js';
import { ANSWERS_TABLE } from '../../campaign/answers-table.js';
import { HISTORY_TABLE } from '../../campaign/history.js';
import { openUnchecked } from '../../campaign/open-campaign.js';
import type { Ruleset } from '../../campaign/ruleset.js';
import type { Grids } from '../../campaign/start.js';
import { bookOf } from '../../campaign/start.js';
import { SETTINGS_TABLE } from '../../campaign/tables.js';
import { missingTables } from '../../set-up/missing-tables.js';
import type { Grid } from '../../tables/cell.js';
import { sum, unique } from '../../tables/collections.js';
import { findTab } from '../../tables/layout.js';
import { attempt, refuseSheet } from '../../tables/problem.js';
import type { TableSpec } from '../../tables/schema.js';
import { loose } from '../../tables/spelling.js';
import { list } from '../../tables/words.js';
import { DRAWN } from '../cells/draw.js';
import { asText } from '../cells/text.js';
import { Workbook } from '../cells/workbook.js';
import { growTo } from '../cells/write.js';
import { requireTimeToAct } from '../run/clock.js';
import { withLock } from '../run/lock.js';
import { flush } from '../run/outbox.js';
import { openUpgraded, type SpreadsheetStore } from '../store/spreadsheet-store.js';
import { completeSheets, START_HERE } from './complete-sheets.js';

/** Making and formatting every sheet is a few times an action's work. */
const INSTALL_MS = 25_000;

/** The columns of a new sheet. */
const USUAL_WIDTH = 26;

/** The tabs that a new campaign needs the names of, and the rest of any campaign that is there. Campaign comes first. */
export function tabsInTheWay(workbook: Workbook, rulesets: readonly Ruleset[], grids: Grids): string[] {
  const earlier = attempt(() => openUnchecked(workbook, rulesets).ruleset.tables);
  const tables = [...Object.values<TableSpec>(earlier ?? {}), LOG_TABLE, HISTORY_TABLE, ANSWERS_TABLE];
  const names = [
    SETTINGS_TABLE.sheet,
    ...Object.keys(grids),
    ...tables.map(({ sheet }) => sheet),
    HISTORY_TABLE.newTab,
    ...DRAWN,
    START_HERE,
  ];
  return unique(names.map(loose)).flatMap((name) => workbook.tabs.filter((tab) => loose(tab) === name));
}

function setAside(workbook: Workbook, tabs: readonly string[], word: string): string[] {
  const taken = new Set(workbook.tabs.map((tab) => tab.toLowerCase()));
  let [suffix, attempt] = [` (${word})`, 1];
  while (tabs.some((tab) => taken.has((tab + suffix).toLowerCase()))) suffix = ` (${word} ${++attempt})`;
  for (const tab of tabs) workbook.rename(tab, tab + suffix);
  return tabs.map((tab) => tab + suffix);
}

function fillSheet(workbook: Workbook, tab: string, grid: Grid): void {
  const width = grid[0]?.length ?? 1;
  growTo(workbook, tab, grid.length + 1, width > USUAL_WIDTH ? width : undefined);
  workbook
    .sheet(tab)
    .getRange(1, 1, grid.length, width)
    .setValues(grid.map((cells) => cells.map(asText)));
  workbook.remember(grid.flatMap((cells, r) => cells.map((value, c) => ({ tab, row: r + 1, column: c + 1, value }))));
}

/** Makes a campaign's sheets. It overwrites nothing: tabs in the way are renamed if `maySetAside`, or it is refused. */
export function install(rulesets: readonly Ruleset[], grids: Grids, maySetAside: boolean, word = 'old'): string[] {
  return withLock(() => {
    const workbook = new Workbook();
    const inTheWay = tabsInTheWay(workbook, rulesets, grids);
    if (inTheWay.length && !maySetAside) {
      refuseSheet(
        inTheWay[0] as string,
        `This spreadsheet already has ${list(inTheWay)}. Let them be set aside, or use a new spreadsheet.`,
      );
    }
    requireTimeToAct(sum(Object.values(grids).map(({ length }) => length)), INSTALL_MS);
    const kept = setAside(workbook, inTheWay, word);
    // The sheets that players use most come first. Campaign is made last, so a run that dies leaves no half campaign.
    const tables = Object.values<TableSpec>(openUnchecked(bookOf(grids), rulesets).ruleset.tables).reverse();
    const sheets = [
      ...tables.filter(({ houseRules }) => !houseRules),
      ...tables.filter(({ houseRules }) => houseRules),
      HISTORY_TABLE,
      LOG_TABLE,
    ].map(({ sheet }) => sheet);
    sheets.splice(sheets.indexOf('Battles') + 1, 0, ANSWERS_TABLE.sheet);
    const fill = (tab: string, place: number): void => {
      const name = tab === HISTORY_TABLE.sheet ? HISTORY_TABLE.newTab : tab;
      workbook.insert(name, place);
      if (grids[tab]) fillSheet(workbook, name, grids[tab]);
    };
    sheets.forEach(fill);
    fill(SETTINGS_TABLE.sheet, sheets.length - 2);
    flush();
    const notes = completeSheets(workbook, rulesets);
    return kept.length ? [`The earlier tabs are kept, as ${list(kept, 'and', 20)}.`, ...notes] : notes;
  });
}

function addMissingTables({ rulesets }: SpreadsheetStore): string[] {
  const workbook = new Workbook();
  return Object.entries(missingTables(workbook, rulesets)).map(([sheet, grid]) => {
    const tab = findTab(workbook.tabs, sheet) ?? sheet;
    if (!workbook.tabs.includes(tab)) workbook.insert(tab);
    fillSheet(workbook, tab, grid);
    flush();
    const names = grid.slice(1).map(String);
    return `There is now a ${tab} sheet${names.length ? `, with ${list(names)}` : ''}.`;
  });
}

export function repair(store: SpreadsheetStore): string[] {
  return withLock(() => {
    requireTimeToAct(0, INSTALL_MS);
    const added = addMissingTables(store);
    const { book, notices } = openUpgraded(store, 'Repair Sheets');
    requireTimeToAct(0, INSTALL_MS);
    return [...added, ...notices, ...completeSheets(book, store.rulesets)];
  });
}
