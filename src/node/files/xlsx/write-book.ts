import { LOG_TABLE } from '../../../history/log/rows.js';
import type { SheetData, SpreadsheetData } from '../../../stand-in/model.js';
import { findLayout } from '../../../tables/layout.js';
import { attempt } from '../../../tables/problem.js';
import { matchSheets, type Stored, sheetNamed } from '../common/campaign.js';
import { Fault } from '../common/problem.js';
import { epochOf } from './number-formats.js';
import { linkId, Package } from './package.js';
import { renameEverywhere } from './references.js';
import { compareSheets, startSheet, type Writing, writeSheet } from './write-sheet.js';
import { StyleWriter } from './write-styles.js';
import { child, children, type Element, ensure, escapeText, keepIn, make, set } from './xml.js';

const WORKBOOK_ORDER = `fileVersion fileSharing workbookPr AlternateContent revisionPtr workbookProtection
  bookViews sheets functionGroups externalReferences definedNames calcPr`.split(/\s+/);

/** Brings the package up to date, and returns each sheet with its part; or undefined if nothing differs. */
export function writeBook(
  pack: Package,
  sheets: SheetData[],
  stored: Stored<string>[],
  selection?: SpreadsheetData['selection'],
): { sheet: SheetData; part: string }[] | undefined {
  const matches = matchSheets(sheets, stored);
  markLogTimes(sheets, stored);
  const plans = sheets.map((sheet, index) => {
    const match = matches[index];
    if (match?.before.name !== sheet.name) checkSheetName(sheet.name);
    return { sheet, match, changes: match && compareSheets(match.before, sheet) };
  });
  const renamed = new Map<string, string | undefined>();
  for (const old of stored) {
    const name = sheets[matches.indexOf(old)]?.name;
    const replaced = name === undefined && sheets.some((sheet) => sheet.name === old.before.name);
    if (name !== old.before.name && !replaced) renamed.set(old.before.name.toLowerCase(), name);
  }
  const tabsChanged =
    renamed.size > 0 ||
    plans.some(({ sheet, match }) => !sheet.hidden !== !match?.before.hidden) ||
    matches.some((match, index) => !match || match !== stored[index]);
  if (!tabsChanged && !plans.some(({ changes }) => changes?.any)) return undefined;

  // First, so that the formulas and validations written below keep the names they were given.
  if (renamed.size > 0) renameEverywhere(pack, renamed);
  const owner = pack.workbook;
  const writing: Writing = { pack, styles: new StyleWriter(pack), epoch: epochOf(pack.read(owner)) };
  const written = plans.map(({ sheet, match, changes: known }) => {
    const part =
      match?.source ?? pack.add(owner, 'worksheet', 'xl/worksheets/sheet#.xml', 'spreadsheetml.worksheet+xml').part;
    const changes = known ?? compareSheets(startSheet(writing, part, sheet), sheet);
    const area = selection?.sheet === sheet.name ? selection.area : undefined;
    if (changes.any || area) writeSheet(writing, part, changes, area);
    return { sheet, part, content: changes.content, formulas: changes.formulas };
  });
  writing.styles.finish();
  if (tabsChanged) writeTabs(pack, written);

  // Excel calls a file corrupt if this list names a cell with no formula, and rebuilds it if it is absent.
  const chain = pack.links(owner).find(({ kind }) => kind === 'calcChain');
  const dropped = stored.some((old) => !matches.includes(old));
  if (chain && (dropped || written.some(({ formulas }) => formulas))) pack.drop(owner, chain);
  const hasFormulas = ({ formulas }: SheetData): boolean => formulas.some((row) => row?.some(Boolean));
  if (written.some(({ content }) => content) && sheets.some(hasFormulas))
    pack.edit(owner, (root) => set(ensure(root, 'calcPr', WORKBOOK_ORDER), { fullCalcOnLoad: 1 }));
  return written;
}

export function newPackage({ sheets, selection }: SpreadsheetData): Package {
  const pack = Package.empty();
  const { part } = pack.add('', 'officeDocument', 'xl/workbook.xml', 'spreadsheetml.sheet.main+xml');
  pack.write(part, make('workbook', { xmlns: pack.namespaces.main }));
  const selected = sheets.findIndex(({ name }) => name === selection?.sheet);
  const firstCell = { sheet: sheets[0]?.name ?? '', area: { row: 1, column: 1, rows: 1, columns: 1 } };
  writeBook(pack, sheets, [], selected === -1 ? firstCell : selection);
  pack.edit(part, (root) => {
    ensure(root, 'bookViews', WORKBOOK_ORDER).children = [make('workbookView', { activeTab: Math.max(0, selected) })];
  });
  return pack;
}

const IN_UTC = 'yyyy-mm-dd hh:mm "UTC"';

/** Shows "UTC" after the Log's new times, since .xlsx stores no zone. Older times may be local, so they are left. */
function markLogTimes(sheets: SheetData[], stored: Stored<string>[]): void {
  const log = attempt(() => sheetNamed(sheets, LOG_TABLE.sheet));
  const place = log && attempt(() => findLayout(log.name, log.values, LOG_TABLE).places.get('when'));
  if (!log || !place) return;
  const old = stored.find(({ live }) => live === log)?.before.values ?? [];
  const known = new Set(old.flatMap((cells) => cells.filter((cell) => cell instanceof Date).map(Number)));
  log.values.forEach((cells, row) => {
    const time = cells[place - 1];
    if (!(time instanceof Date) || known.has(time.getTime())) return;
    // Rows may share their list of styles.
    const styles = [...(log.styles[row] ?? [])];
    styles[place - 1] = { ...styles[place - 1], format: IN_UTC };
    log.styles[row] = styles;
  });
}

function checkSheetName(name: string): void {
  if (name.length > 0 && name.length <= 31 && !/[[\]:*?/\\]|^'|'$/.test(name)) return;
  throw new Fault(
    `cannot hold a sheet named "${name}". Use 1 to 31 characters, without [ ] : * ? / \\ or an apostrophe at either end.`,
  );
}

/** Makes the workbook list these worksheets in this order, and drops any other. Chart sheets keep their places. */
function writeTabs(pack: Package, sheets: { sheet: SheetData; part: string }[]): void {
  const owner = pack.workbook;
  const links = pack.links(owner).filter(({ kind }) => kind === 'worksheet');
  pack.edit(owner, (root) => {
    const list = ensure(root, 'sheets', WORKBOOK_ORDER);
    const old = list.children;
    let sheetId = Math.max(0, ...old.map(({ attributes }) => Number(attributes.sheetId) || 0));
    list.children = sheets.flatMap(({ sheet: { name, hidden }, part }) => {
      const link = links.find((other) => other.part === part);
      if (!link) return [];
      const tab = old.find((other) => linkId(other) === link.id);
      const listed = tab ?? pack.refer(root, make('sheet', { name, sheetId: ++sheetId }), link);
      // Excel has a second way to hide a sheet, which is kept.
      const state = !hidden ? undefined : listed.attributes.state === 'veryHidden' ? 'veryHidden' : 'hidden';
      return set(listed, { name: escapeText(name), state });
    });
    for (const [index, tab] of old.entries()) {
      if (!links.some(({ id }) => id === linkId(tab))) list.children.splice(index, 0, tab);
    }
    renumber(root, (position) => list.children.indexOf(old[Number(position)] ?? list));
    const inSight = list.children.findIndex(({ attributes }) => !attributes.state);
    for (const view of children(child(root, 'bookViews'), 'workbookView'))
      if (list.children[Number(view.attributes.activeTab)]?.attributes.state) set(view, { activeTab: inSight });
  });
  for (const link of links) if (!sheets.some(({ part }) => part === link.part)) pack.drop(owner, link);
}

/** Named ranges and the open tab refer to sheets by position. `moved` gives -1 for a sheet that is gone. */
function renumber(root: Element, moved: (position: string) => number): void {
  for (const view of children(child(root, 'bookViews'), 'workbookView')) {
    set(view, { activeTab: Math.max(0, moved(view.attributes.activeTab ?? '0')), firstSheet: undefined });
  }
  keepIn(root, 'definedNames', (name) => {
    const { localSheetId } = name.attributes;
    if (localSheetId === undefined) return true;
    set(name, { localSheetId: moved(localSheetId) });
    return moved(localSheetId) !== -1;
  });
}
