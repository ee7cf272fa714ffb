import type { OpenCampaign } from '../../campaign/open-campaign.js';
import { ANSWERS_TABLE } from '../../campaign/schema/answers-table.js';
import { type Book, type Cell, textOf } from '../../tables/cell.js';
import { type Change, type Write, withWrites } from '../../tables/change.js';
import { findLayout, findTab, isEmpty, type Layout } from '../../tables/layout.js';
import { attempt } from '../../tables/problem.js';
import type { TableSpec } from '../../tables/schema.js';
import type { Entry } from '../log/entry.js';
import { LOG_TABLE } from '../log/rows.js';
import type { Tail } from '../log/tail.js';
import { clubsName, isAmong, reservedSince } from './reserved.js';

/** Stands in the Log's Row cell for something of the club's that is renamed. */
const KINDS = { tab: '(tab)', column: '(header)', setting: '(setting)' } as const;

/** A club's own tab, column or setting gains " (ours)". A tab has no cell to write. */
export type SetAside = Change & { write?: Write };

function setAside(
  kind: keyof typeof KINDS,
  sheet: string,
  name: string,
  taken: readonly Cell[],
  at?: Omit<Write, 'value'>,
): SetAside {
  const after = clubsName(name, taken);
  const what = `The club's own ${kind} ${name.trim()}${kind === 'column' ? ` on ${sheet}` : ''}`;
  const why = `${what} is now called "${after}", because Marchwarden needs that name.`;
  return { sheet, row: KINDS[kind], column: name, before: name, after, why, write: at && { ...at, value: after } };
}

/** The columns that format 2 gave a table. */
function newHeaders(spec: TableSpec): string[] {
  const old = spec === ANSWERS_TABLE ? ['Action', 'Question', 'Answer'] : undefined;
  return Object.values(spec.columns)
    .filter(({ holds, header }) => (old ? !old.includes(header) : holds === 'record'))
    .map(({ header }) => header);
}

function columnsOf({ tab, headerRow }: Layout, header: readonly Cell[], names: readonly string[]): SetAside[] {
  const taken = [...header];
  return header.flatMap((cell, i) => {
    if (!isAmong(cell, names)) return [];
    const renamed = setAside('column', tab, textOf(cell), taken, { tab, row: headerRow, column: i + 1 });
    taken.push(renamed.after);
    return [renamed];
  });
}

/** A table's header, found as format 1 found it. Nothing, if that would have failed. */
function oldHeader(
  book: Book,
  spec: TableSpec,
  fresh = newHeaders(spec),
): { layout: Layout; header: readonly Cell[] } | undefined {
  const columns = Object.fromEntries(Object.entries(spec.columns).filter(([, { header }]) => !fresh.includes(header)));
  return attempt(() => {
    const tab = findTab(book.tabs, spec.sheet);
    if (tab === undefined) return undefined;
    const layout = findLayout(tab, book.read(tab), { ...spec, columns });
    return { layout, header: book.read(tab)[layout.headerRow - 1] ?? [] };
  });
}

/** All that a campaign in an older format has under a later one's names. */
export function clubsOwn(
  { draft, ruleset, settingsSheet: { table } }: OpenCampaign,
  format: number,
  log: Tail | undefined,
): SetAside[] {
  const { book } = draft;
  const reserved = reservedSince(format);
  const recordsOf = (spec: TableSpec): string[] => (format < 2 ? newHeaders(spec) : []);
  const ownAnswers = (tab: string): boolean =>
    format < 2 && isAmong(tab, [ANSWERS_TABLE.sheet]) && !isEmpty(book.read(tab)) && !oldHeader(book, ANSWERS_TABLE);
  const tabs = book.tabs.filter((tab) => isAmong(tab, reserved.tabs) || ownAnswers(tab));
  const columns = Object.entries<TableSpec>({ ...ruleset.tables, answers: ANSWERS_TABLE }).flatMap(([key, spec]) => {
    // A ruleset may have needed one of format 3's names all along, as The Numbers' Game needs From.
    const needed = Object.values(spec.columns).flatMap(({ header, required, also = [] }) =>
      required ? [header, ...also] : [],
    );
    const names = [...recordsOf(spec), ...(reserved.columns[key] ?? []).filter((name) => !needed.includes(name))];
    const found = names.length ? oldHeader(book, spec, recordsOf(spec)) : undefined;
    return found ? columnsOf(found.layout, found.header, names) : [];
  });
  const names = table.rows.map((row) => table.cell(row, 'name'));
  const settings = table.rows.flatMap((row, i) => {
    const at = { tab: table.tab, row: table.rowNumber(row), column: table.placement.place('name') };
    return isAmong(names[i] ?? '', reserved.settings)
      ? [setAside('setting', table.tab, textOf(names[i] ?? ''), names, at)]
      : [];
  });
  return [
    ...tabs.map((tab) => setAside('tab', tab, tab, book.tabs)),
    ...columns,
    ...(log ? columnsOf(log.layout, log.header, [...recordsOf(LOG_TABLE), LOG_TABLE.columns.events.header]) : []),
    ...settings,
  ];
}

/** Once an upgrade has begun, a column of such a name may be its own. So only what its entry lists is still to do. */
export function stillToSetAside(found: readonly SetAside[], { changes }: Entry): SetAside[] {
  // One that is done would be given another name now, since its first is taken.
  return found.filter(({ sheet, row, after }) =>
    changes.some((change) => change.sheet === sheet && change.row === row && change.after === after),
  );
}

export function withSetAside(book: Book, renames: readonly SetAside[]): Book {
  const tabs = new Map(
    book.tabs.map((tab) => [textOf(renames.find(({ write, sheet }) => !write && sheet === tab)?.after ?? tab), tab]),
  );
  const renamed: Book = { name: book.name, tabs: [...tabs.keys()], read: (tab) => book.read(tabs.get(tab) ?? tab) };
  // The Log is too long to copy, and is read apart from the book.
  const writes = renames.flatMap(({ write }) => (write && !isAmong(write.tab, [LOG_TABLE.sheet]) ? [write] : []));
  return withWrites(renamed, writes);
}

export function isSetAside({ row }: Change): boolean {
  return Object.values<string>(KINDS).includes(row);
}
