import { ANSWERS_TABLE } from '../../campaign/answers-table.js';
import type { Setting } from '../../campaign/settings.js';
import { type Cell, isBlank, textOf } from '../../tables/cell.js';
import type { Input } from '../../tables/kinds.js';
import { findLayout, type Layout } from '../../tables/layout.js';
import type { Column, TableSpec } from '../../tables/schema.js';
import { loose } from '../../tables/spelling.js';
import type { Area } from '../../views/drawn-sheet.js';
import { DARK_INK, HEADER_COLOUR, WHITE } from '../../views/ink.js';
import { addressOf, rangeOf } from './blocks.js';
import { checkbox, dropdown, type Rule } from './dropdowns.js';
import { PLAIN_TEXT } from './text.js';
import type { Range, Sheet, Workbook } from './workbook.js';

const KEPT = { header: '#d5d9de', body: '#f3f4f6' };
const DEEPEST_FROZEN_HEADER = 3;
const SPARE_CHECKBOXES = 3;
const WIDE: Record<string, number> = {
  Result: 440,
  Why: 440,
  Question: 320,
  Note: 240,
  Setting: 190,
  When: 125,
  Who: 110,
  Action: 130,
  Sheet: 100,
  Row: 140,
  Column: 120,
  Before: 140,
  After: 140,
  Status: 110,
};
const LIST_WIDTH = 240;
const DATA_WIDTH = 110;
const WRAPPED = ['Result', 'Question', 'Note'];

/** A table's sheet, and what is known of it. */
export interface TableSheet {
  sheet: Sheet;
  spec: TableSpec;
  layout: Layout;
  grid: readonly (readonly Cell[])[];
  /** Rows are added to it all through a campaign. */
  grows: boolean;
}

/** The dropdown of the names in another table. */
export type NameRules = (table: string) => Rule | null;

/** The add-on fills it in, so it is grey. */
const isKept = ({ keeper, holds }: Column): boolean => keeper === 'add-on' || !!holds;

function widthOf({ header, kind: { input }, usuallyOne, holds }: Column, cells: readonly Cell[]): number {
  if (input.type === 'data') return DATA_WIDTH;
  if (input.type === 'names' && !usuallyOne && !holds) return LIST_WIDTH;
  const longest = cells.reduce<number>((most, cell) => Math.max(most, textOf(cell).length), 0);
  const least = input.type === 'tick' || input.type === 'number' ? 56 : input.type === 'text' && longest < 6 ? 80 : 140;
  return (
    WIDE[header] ?? Math.min(260, Math.max(least, 18 + 8 * header.length, input.type === 'tick' ? 0 : 30 + 7 * longest))
  );
}

function ruleFor(input: Input, usuallyOne: boolean | undefined, names: NameRules): Rule | null {
  if (input.type === 'option') return dropdown(input.options);
  if (input.type === 'name' && input.words) return dropdown(input.words);
  return 'tables' in input && (input.type === 'name' || usuallyOne) ? names(input.tables[0] as string) : null;
}

/** The stretches of a column's body whose cells `fit`. */
function stretches(body: Area, fits: (row: number) => boolean): Area[] {
  const areas: Area[] = [];
  for (let row = body.row; row < body.row + body.rows; row++) {
    const last = areas[areas.length - 1];
    if (!fits(row)) continue;
    if (last && last.row + last.rows === row) last.rows++;
    else areas.push({ ...body, row, rows: 1 });
  }
  return areas;
}

/** A club's own note is never replaced. */
function explain(range: Range, notes: string[][]): void {
  const old = range.getNotes();
  range.setNotes(notes.map((cells, r) => cells.map((note, c) => old[r]?.[c] || note)));
}

export function formatHeader({ sheet, spec, layout, grid }: Omit<TableSheet, 'grows'>): void {
  const { headerRow, places } = layout;
  const notes = Array<string>(Math.max(...places.values())).fill('');
  for (const [key, place] of places) {
    const column = spec.columns[key] as Column;
    const kept = isKept(column);
    notes[place - 1] = column.help;
    sheet
      .getRange(headerRow, place)
      .setBackground(kept ? KEPT.header : HEADER_COLOUR)
      .setFontColor(kept ? DARK_INK : WHITE);
    sheet.setColumnWidth(
      place,
      widthOf(
        column,
        grid.slice(headerRow).map((cells) => cells[place - 1] ?? ''),
      ),
    );
  }
  explain(sheet.getRange(headerRow, 1, 1, notes.length).setFontWeight('bold'), [notes]);
  if (headerRow <= DEEPEST_FROZEN_HEADER) sheet.setFrozenRows(headerRow);
}

/** Formats, dropdowns and checkboxes. None of it changes what a cell holds. */
export function formatBody({ sheet, spec, layout, grid, grows }: TableSheet, names: NameRules): void {
  const rows = sheet.getMaxRows() - layout.headerRow;
  if (rows < 1) return;
  const formulas = sheet.getDataRange().getFormulas();
  const lastNamed = grid.reduce(
    (last, cells, i) => (isBlank(cells[(layout.places.get('name') ?? 1) - 1] ?? '') ? last : i + 1),
    0,
  );
  const [plain, shaded, all]: [Area[], Area[], Area[]] = [[], [], []];

  for (const [key, place] of layout.places) {
    const column = spec.columns[key] as Column;
    const { header, kind, holds, usuallyOne } = column;
    const body = { row: layout.headerRow + 1, column: place, rows, columns: 1 };
    const cellAt = (row: number): Cell => grid[row - 1]?.[place - 1] ?? '';
    const { type } = kind.input;
    all.push(body);
    if (isKept(column)) shaded.push(body);
    if (type === 'number' || type === 'tick')
      sheet.getRange(layout.headerRow, place, rows + 1, 1).setHorizontalAlignment('center');
    if (WRAPPED.includes(header) || type === 'names') rangeOf(sheet, body).setWrap(true);
    // Plain text would turn a number or a date that is there already into something else.
    if (['text', 'name', 'names'].includes(type))
      plain.push(...stretches(body, (row) => typeof cellAt(row) === 'string' && !formulas[row - 1]?.[place - 1]));
    if (type === 'tick') {
      const boxed = (row: number): boolean =>
        (grows || row <= lastNamed + SPARE_CHECKBOXES) && (cellAt(row) === '' || typeof cellAt(row) === 'boolean');
      for (const area of stretches(body, boxed)) rangeOf(sheet, area).setDataValidation(checkbox());
    }
    const rule = holds !== 'record' && ruleFor(kind.input, usuallyOne, names);
    if (rule) rangeOf(sheet, body).setDataValidation(rule);
  }
  if (plain.length) sheet.getRangeList(plain.map(addressOf)).setNumberFormat(PLAIN_TEXT);
  if (shaded.length) sheet.getRangeList(shaded.map(addressOf)).setBackground(KEPT.body);
  sheet.getRangeList(all.map(addressOf)).setVerticalAlignment('top');
}

export function formatSettings({ sheet, layout, grid }: TableSheet, settings: readonly Setting[]): void {
  const [names, values] = [layout.places.get('name') as number, layout.places.get('value') as number];
  const body = grid.slice(layout.headerRow);
  const inRows = body.map((cells) =>
    settings.find(({ name }) => loose(name) === loose(textOf(cells[names - 1] ?? ''))),
  );
  explain(
    sheet.getRange(layout.headerRow + 1, names, body.length, 1),
    inRows.map((setting) => [setting?.help ?? '']),
  );
  sheet.getRange(layout.headerRow + 1, values, body.length, 1).setHorizontalAlignment('left');
  sheet.setColumnWidth(values, 240);
  inRows.forEach((setting, i) => {
    const input = setting?.kind.input;
    if (input?.type === 'option')
      sheet.getRange(layout.headerRow + 1 + i, values).setDataValidation(dropdown(input.options));
  });
}

export function formatAnswers(workbook: Workbook, tab: string): void {
  const [sheet, grid] = [workbook.sheet(tab), workbook.read(tab)];
  const layout = findLayout(tab, grid, ANSWERS_TABLE);
  formatHeader({ sheet, spec: ANSWERS_TABLE, layout, grid: [] });
  const body = (key: string): Range =>
    sheet.getRange(layout.headerRow + 1, layout.places.get(key) ?? 1, sheet.getMaxRows() - layout.headerRow, 1);
  for (const key of ['question', 'note']) body(key).setWrap(true);
}
