import { HISTORY_TABLE } from '../../../campaign/history.js';
import type { SheetData } from '../../../stand-in/model.js';
import { findTab } from '../../../tables/layout.js';

/** A new sheet's name in Node's workbooks and in CSV folders, where programs look for History. */
export function plainName({ name }: SheetData, sheets: readonly SheetData[]): string {
  const { sheet, newTab } = HISTORY_TABLE;
  const tabs = sheets.map((other) => other.name);
  return name === newTab && findTab(tabs, sheet) === undefined ? sheet : name;
}
