import { SETTINGS_TABLE } from '../../campaign/schema/tables.js';
import { type Cell, textOf } from '../../tables/cell.js';
import type { Column, TableSpec } from '../../tables/schema.js';
import { runsOf } from './blocks.js';
import type { Sheet } from './workbook.js';

/** What a phone 390 pixels wide shows beside the row numbers. */
const PHONE = 344;
const ON_PHONE = { serial: 52, player: 90, name: 104, narrowName: 88, answer: 100, list: 184 };

const WIDE: Record<string, number> = {
  Why: 440,
  When: 140,
  Who: 110,
  Action: 130,
  Sheet: 100,
  Row: 140,
  Column: 120,
  Before: 140,
  After: 140,
  Status: 110,
  Note: 240,
  Special: 240,
  Where: 170,
  Gets: 120,
  Amount: 240,
  'For Each': 150,
  'Only If': 170,
  Counter: 140,
  Limit: 100,
};
const SETTING_WIDTH = 168;
const LIST_WIDTH = 240;
const DATA_WIDTH = 110;

const longestOf = (texts: readonly Cell[]): number =>
  texts.reduce<number>((most, cell) => Math.max(most, textOf(cell).length), 0);

/** Players fill in the sheets whose rows Marchwarden numbers, and often on a phone. */
export const isForPhones = ({ prefix, columns, houseRules }: TableSpec): boolean =>
  !houseRules && prefix !== undefined && Object.values(columns).some(({ filledBy }) => !filledBy);

function onDesk({ header, kind: { input }, usuallyOne, holds }: Column, cells: readonly Cell[]): number {
  if (input.type === 'data') return DATA_WIDTH;
  if (input.type === 'names' && !usuallyOne && !holds) return LIST_WIDTH;
  const longest = longestOf(cells);
  const least = input.type === 'tick' || input.type === 'number' ? 56 : input.type === 'text' && longest < 6 ? 80 : 140;
  return (
    WIDE[header] ?? Math.min(260, Math.max(least, 18 + 8 * header.length, input.type === 'tick' ? 0 : 30 + 7 * longest))
  );
}

/** Headers and names wrap, so they need less room. */
function onPhone(column: Column, cells: readonly Cell[], name: number): number {
  const { input } = column.kind;
  const header = 12 + 7 * longestOf(column.header.split(' '));
  if (input.type === 'number' || input.type === 'tick') return Math.max(56, header);
  if (input.type === 'option') return Math.max(header, 26 + 7 * longestOf(input.options));
  if (input.type === 'names' && !column.usuallyOne && !column.holds) return ON_PHONE.list;
  if (!('tables' in input)) return onDesk(column, cells);
  return Math.max(header, input.words ? ON_PHONE.narrowName : name);
}

/** Where one order has three names, they are as narrow as they can be without breaking most words. */
function nameWidth({ sheet, columns }: TableSpec): number {
  const names = Object.values(columns).filter(({ filledBy, kind }) => !filledBy && 'tables' in kind.input);
  return sheet === 'Orders' && names.length > 2 ? ON_PHONE.narrowName : ON_PHONE.name;
}

/** Gives each column's width by its key. On a phone, the first column, Question and Answer fill one screen. */
export function widthsOf(spec: TableSpec, cellsOf: (key: string) => readonly Cell[]): (key: string) => number {
  const columnOf = (key: string): Column => spec.columns[key] as Column;
  if (spec === SETTINGS_TABLE) return (key) => (key === 'name' ? SETTING_WIDTH : PHONE - SETTING_WIDTH);
  if (!isForPhones(spec)) return (key) => onDesk(columnOf(key), cellsOf(key));
  const first = Object.keys(spec.columns)[0] as string;
  // A club that gives its battles long names gets a little more room for them.
  const lead = first === 'name' && longestOf(cellsOf(first)) < 6 ? ON_PHONE.serial : ON_PHONE.player;
  return (key) => {
    if (key === first) return lead;
    if (key === 'answer') return ON_PHONE.answer;
    if (key === 'question') return PHONE - lead - ON_PHONE.answer;
    return key === 'result' ? PHONE - lead : onPhone(columnOf(key), cellsOf(key), nameWidth(spec));
  };
}

/** One call does for each run of columns that are side by side and equally wide. */
export function setWidths(sheet: Sheet, columns: readonly { place: number; width: number }[]): void {
  for (const run of runsOf(columns, (a, b) => a.place + 1 === b.place && a.width === b.width))
    sheet.setColumnWidths(run[0].place, run.length, run[0].width);
}
