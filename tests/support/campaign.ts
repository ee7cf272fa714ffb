import { pastOf } from '../../src/actions/play.js';
import { gridsOf } from '../../src/campaign/procedure/start.js';
import { typedRows } from '../../src/campaign/schema/sample-rows.js';
import { retellAsLogged } from '../../src/history/past/retelling.js';
import { RULESETS } from '../../src/rules/rulesets.js';
import { sampleGrids } from '../../src/set-up/first-sheets.js';
import { memoryStore, run } from './memory-store.js';
import { requestsTo } from './requests.js';

export const RULESET_NAMES = RULESETS.map(({ name }) => name);

/** A workbook with every column. Tables are text, headed by column keys; see `typedRows`. */
export function campaign(rulesetName, { settings = {}, ...tables }) {
  const ruleset = RULESETS.find(({ name }) => name === rulesetName);
  const rows = Object.entries(tables).map(([key, table]) => [
    key,
    typeof table === 'string' ? typedRows(table) : table,
  ]);
  return gridsOf(ruleset, { settings, rows: Object.fromEntries(rows) });
}

const isBlank = (cell) => cell === '' || cell === false || cell === undefined;

/** A sheet's rows that are not blank, as objects by header. */
export function records(workbook, sheet) {
  const [header = [], ...rows] = workbook[sheet] ?? [];
  return rows
    .filter((cells) => !cells.every(isBlank))
    .map((cells) => Object.fromEntries(header.map((column, i) => [column, cells[i] ?? ''])));
}

/** The row whose first cell is `name`. */
export function row(workbook, sheet, name) {
  return records(workbook, sheet).find((record) => record[workbook[sheet][0][0]] === name);
}

/** A sheet gets these only when there is something to write in them. */
const RARE_COLUMNS = ['From', 'Free for All', 'Tags', 'Influence'];

/** A copy with cells changed: `edit(workbook, { 'Banners/Red 1': { Status: 'Scattered' } })`. A new name adds a row. */
export function edit(workbook, edits) {
  const copy = structuredClone(workbook);
  for (const [path, values] of Object.entries(edits)) {
    const [, sheet, name] = /^([^/]+)\/(.*)$/s.exec(path);
    const [header, ...rows] = copy[sheet];
    let cells = name ? rows.find((other) => String(other[0]) === name) : undefined;
    if (!cells) {
      cells = header.map((_, i) => (i ? '' : name));
      const lastUsed = copy[sheet].findLastIndex((other) => !other.every(isBlank));
      copy[sheet][lastUsed + 1] = cells;
    }
    for (const [column, value] of Object.entries(values)) {
      if (!header.includes(column) && !RARE_COLUMNS.includes(column))
        throw new Error(`${sheet} has no column ${column}`);
      if (!header.includes(column)) for (const other of copy[sheet]) other.push(other === header ? column : '');
      cells[header.indexOf(column)] = value;
    }
  }
  return copy;
}

/** The workbook without its Log and Turn Records, and without empty cells at the ends of rows and sheets. */
export function tables(workbook, leftOut = ['Log']) {
  const trim = (items, empty) => items.slice(0, items.findLastIndex((item) => !empty(item)) + 1);
  const trimmed = (rows) =>
    trim(
      rows.map((cells) => trim(cells, isBlank)),
      (cells) => !cells.length,
    );
  return Object.fromEntries(
    Object.entries(workbook)
      .filter(([sheet]) => ![...leftOut, 'Turn Records'].includes(sheet))
      .map(([sheet, rows]) => [sheet, trimmed(rows)]),
  );
}

export { run };
export const { done, refused, playOut } = requestsTo(run);

export function sample(rulesetName) {
  return sampleGrids(RULESETS.find(({ name }) => name === rulesetName));
}

const RECORDS = [
  'Asked',
  'Verdict',
  'Attacked By',
  'Defended By',
  'Resolved With',
  'Briefing',
  'Next Game Used',
  'Resolved In',
  'Run In',
  'Run For',
];

/** Without the columns that format 2 added to Battles and Orders. */
export function withoutRecords(workbook) {
  const narrowed = (rows = []) => rows.map((cells) => cells.filter((_, i) => !RECORDS.includes(rows[0][i])));
  return { ...workbook, Battles: narrowed(workbook.Battles), Orders: narrowed(workbook.Orders) };
}

/** The latest action in a workbook's Log, and the same as Correct Result would play it again. */
export function playedAgain(workbook) {
  const store = memoryStore(workbook);
  const { book, log } = store.read();
  const entry = log().lastAction();
  return [entry, retellAsLogged(pastOf({ ...store, log }), book, [entry])?.retold[0].entry];
}
