import { ANSWERS_TABLE } from '../../campaign/schema/answers-table.js';
import { isHeading, type Setting } from '../../campaign/schema/settings.js';
import { a1, textOf } from '../../tables/cell.js';
import type { Input } from '../../tables/kinds.js';
import { findLayout, type Layout } from '../../tables/layout.js';
import type { Column, TableSpec } from '../../tables/schema.js';
import { keyword } from '../../tables/spelling.js';
import { type Area, DARK_INK, HEADER_COLOUR, WHITE } from '../../views/drawn-sheet.js';
import { decorate } from '../run/outbox.js';
import { listOf, rangeOf, runsOf, stretches } from './blocks.js';
import { PLAIN_TEXT } from './text.js';
import { checkbox, checkboxAreas, dropdown, dropdownOfNames, lastUsed, type Rule } from './validation.js';
import { isForPhones, setWidths, widthsOf } from './widths.js';
import type { Workbook } from './workbook.js';

const GREY = { header: '#d5d9de', body: '#f3f4f6' };
const GROUP_COLOUR = '#dce8f3';
const DEEPEST_FROZEN_HEADER = 3;

const ROWS_ALIGNED = 500;
const WRAPPED = ['Result', 'Question', 'Note', 'Special', 'Amount', 'Only If'];

/** A table's sheet, and what is known of it. */
export interface TableSheet {
  workbook: Workbook;
  spec: TableSpec;
  layout: Layout;
  /** By column key, the dropdowns that have the club's own words. */
  offered?: ReadonlyMap<string, readonly string[]>;
  /** Told if Sheets refuses any of its formatting. */
  failed?: (error: unknown) => void;
}

/** The dropdown of the names in another table. */
export type NameRules = (table: string) => Rule | null;

/** The table's columns that its sheet has. */
export function columnsOf({ spec, layout }: TableSheet): (Column & { key: string; place: number })[] {
  return [...layout.places].map(([key, place]) => ({ ...(spec.columns[key] as Column), key, place }));
}

/** Such a column is shaded grey. */
const isFilledByAddOn = ({ filledBy, holds }: Column): boolean => filledBy === 'add-on' || !!holds;

const isData = ({ kind }: Column): boolean => kind.input.type === 'data';

function ruleFor({ kind: { input }, usuallyOne, holds }: Column, names: NameRules): Rule | null {
  if (holds === 'record') return null;
  if (input.type === 'option') return dropdown(input.options);
  if ('words' in input && input.words) return dropdown(input.words);
  return 'tables' in input && (input.type === 'name' || usuallyOne) ? names(input.tables[0] as string) : null;
}

/** A club's own note is never replaced. */
function explain({ workbook, layout: { tab } }: TableSheet, area: Area, notes: string[][]): () => void {
  const range = rangeOf(workbook.sheet(tab), area);
  const old = workbook.isNew(tab) ? [] : range.getNotes();
  return () => range.setNotes(notes.map((cells, r) => cells.map((note, c) => old[r]?.[c] || note)));
}

/** Hides the columns of JSON, which only the add-on reads. */
export function hideData(table: TableSheet): void {
  for (const { place } of columnsOf(table).filter(isData))
    decorate(() => table.workbook.sheet(table.layout.tab).hideColumns(place));
}

export function formatHeader(table: TableSheet): void {
  const { workbook, spec, layout, failed } = table;
  const { tab, headerRow, places } = layout;
  const sheet = workbook.sheet(tab);
  const body = workbook.hasRead(tab) ? workbook.read(tab).slice(headerRow) : [];
  const widthOf = widthsOf(spec, (key) => body.map((cells) => cells[(places.get(key) ?? 0) - 1] ?? ''));
  const columns = columnsOf(table).map((column) => ({ ...column, width: widthOf(column.key) }));
  columns.sort((a, b) => a.place - b.place);
  const notes = Array<string>(Math.max(...places.values())).fill('');
  for (const { place, help } of columns) notes[place - 1] = help;
  const area = { row: headerRow, column: 1, rows: 1, columns: notes.length };
  const writeNotes = explain(table, area, [notes]);
  decorate(() => {
    // A club's own columns may lie between ours, and keep their look.
    for (const run of runsOf(columns, (a, b) => a.place + 1 === b.place)) {
      const greys = run.map(isFilledByAddOn);
      sheet
        .getRange(headerRow, run[0].place, 1, run.length)
        .setBackgrounds([greys.map((grey) => (grey ? GREY.header : HEADER_COLOUR))])
        .setFontColors([greys.map((grey) => (grey ? DARK_INK : WHITE))]);
    }
    setWidths(sheet, columns);
    rangeOf(sheet, area).setFontWeight('bold');
    if (isForPhones(spec)) rangeOf(sheet, area).setWrap(true);
    writeNotes();
  }, failed);
  // Sheets cannot freeze part of a merged cell.
  if (headerRow <= DEEPEST_FROZEN_HEADER) decorate(() => sheet.setFrozenRows(headerRow));
  hideData(table);
}

/** Formats, dropdowns and checkboxes. None of it changes what a cell holds. */
export function formatBody(table: TableSheet, names: NameRules): void {
  const { workbook, spec, layout, failed } = table;
  const { tab, headerRow } = layout;
  const [sheet, grid] = [workbook.sheet(tab), workbook.read(tab)];
  // Formatting takes time for each cell, so none is spent on rows that the table can never fill.
  const rows = Math.min(workbook.size(tab, 'rows') - headerRow, lastUsed(grid) + (spec.most ?? Infinity));
  if (rows < 1) return;
  const rowsAligned = Math.min(rows, lastUsed(grid) + ROWS_ALIGNED);
  const formulas = workbook.isNew(tab) ? [] : sheet.getDataRange().getFormulas();
  const columns = columnsOf(table).filter((column) => !isData(column));
  const bodyOf = (column: number, height = rows): Area => ({ row: headerRow + 1, column, rows: height, columns: 1 });
  const ofType = (...types: Input['type'][]): number[] =>
    columns.filter(({ kind }) => types.includes(kind.input.type)).map(({ place }) => place);
  const withoutFormulas = (area: Area): Area[] => stretches(area, (row) => !formulas[row - 1]?.[area.column - 1]);

  const shaded = columns.filter(isFilledByAddOn).map(({ place }) => bodyOf(place));
  const wrapped = columns.flatMap(({ key, header, place, kind: { input } }) => {
    if (WRAPPED.includes(header) || key === 'where' || input.type === 'names') return bodyOf(place);
    const isName = input.type === 'name' || key === 'name' || key === 'answer';
    return isName && isForPhones(spec) ? bodyOf(place, rowsAligned) : [];
  });
  // Vertical alignment shows only in rows that wrapped text has made tall.
  const topAligned = wrapped.length ? columns.map(({ place }) => bodyOf(place, rowsAligned)) : [];
  // Plain text would turn a number or a date that is there already into something else.
  const plain = ofType('text', 'name', 'names')
    .flatMap((place) => stretches(bodyOf(place), (row) => typeof (grid[row - 1]?.[place - 1] ?? '') === 'string'))
    .flatMap(withoutFormulas);
  const rules = columns.flatMap((column): [Area, Rule][] => {
    if (column.kind.input.type === 'tick')
      return checkboxAreas(workbook, layout, column.place)[0].map((area) => [area, checkbox()]);
    const offered = table.offered?.get(column.key);
    const rule = offered ? dropdownOfNames(offered) : ruleFor(column, names);
    return rule ? [[bodyOf(column.place), rule]] : [];
  });
  const unboxed = ofType('tick').flatMap((place) => checkboxAreas(workbook, layout, place)[1].flatMap(withoutFormulas));
  decorate(() => {
    listOf(sheet, shaded)?.setBackground(GREY.body);
    listOf(sheet, topAligned)?.setVerticalAlignment('top');
    for (const place of ofType('number', 'tick'))
      sheet.getRange(headerRow, place, rows + 1, 1).setHorizontalAlignment('center');
    for (const area of wrapped) rangeOf(sheet, area).setWrap(true);
  }, failed);
  decorate(() => {
    listOf(sheet, plain)?.setNumberFormat(PLAIN_TEXT);
    for (const [area, rule] of rules) rangeOf(sheet, area).setDataValidation(rule);
    for (const area of unboxed) rangeOf(sheet, area).clearDataValidations().clearContent();
  }, failed);
}

export function formatSettings(table: TableSheet, settings: readonly Setting[]): void {
  const { workbook, layout, failed } = table;
  const sheet = workbook.sheet(layout.tab);
  const [names, values] = [layout.places.get('name') as number, layout.places.get('value') as number];
  const labels = workbook
    .read(layout.tab)
    .slice(layout.headerRow)
    .map((cells) => textOf(cells[names - 1] ?? ''));
  const inRows = labels.map((label) => settings.find(({ name }) => keyword(name) === keyword(label)));
  const body = { row: layout.headerRow + 1, rows: inRows.length, columns: 1 };
  const notes = inRows.map((setting) => [setting?.help ?? '']);
  const writeNotes = explain(table, { ...body, column: names }, notes);
  const headings = labels.flatMap((label, i) =>
    isHeading(label) ? [a1(body.row + i, names), a1(body.row + i, values)] : [],
  );
  decorate(() => {
    writeNotes();
    for (const column of [names, values])
      rangeOf(sheet, { ...body, column })
        .setHorizontalAlignment('left')
        .setVerticalAlignment('top')
        .setWrap(true);
    if (headings.length) sheet.getRangeList(headings).setBackground(GROUP_COLOUR).setFontWeight('bold');
    inRows.forEach((setting, i) => {
      const input = setting?.kind.input;
      if (input?.type === 'option') sheet.getRange(body.row + i, values).setDataValidation(dropdown(input.options));
    });
  }, failed);
}

export function formatAnswers(workbook: Workbook, tab: string): void {
  const table = { workbook, spec: ANSWERS_TABLE, layout: findLayout(tab, workbook.read(tab), ANSWERS_TABLE) };
  formatHeader(table);
  formatBody(table, () => null);
}
