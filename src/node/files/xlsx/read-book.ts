import { type Stored, store } from '../common/changes.js';
import { CellBudget, MAX_CELLS, tooLarge, tooManyCells } from '../common/limits.js';
import { damaged } from '../common/problem.js';
import { epochOf } from './dates.js';
import { child, children } from './element.js';
import { type Link, linkId, type Package } from './package.js';
import { type Reading, readSheet } from './read-sheet.js';
import { readStyles } from './read-styles.js';
import { readText, unescapeText } from './text.js';

const MAX_SHEETS = 1000;

/** Each worksheet, with the name of its part. Chart sheets have no cells, and are passed over. */
export function readBook(pack: Package): Stored<string>[] {
  const workbook = pack.read(pack.workbook);
  const links = pack.links(pack.workbook);
  const tabs = children(child(workbook, 'sheets'), 'sheet');
  if (tabs.length === 0) throw damaged('it has no sheets');
  if (tabs.length > MAX_SHEETS) throw tooLarge(`it has more than ${MAX_SHEETS} sheets`);
  countCells(pack, links);
  const reading: Reading = {
    pack,
    styles: readStyles(pack),
    strings: readStrings(pack),
    epoch: epochOf(workbook),
    budget: new CellBudget(),
  };
  const parts = new Set<string>();
  return tabs.flatMap((tab) => {
    const name = unescapeText(tab.attributes.name ?? '');
    const link = links.find(({ id }) => id === linkId(tab));
    if (!link || parts.has(link.part)) throw damaged(`the sheet ${name} is missing`);
    parts.add(link.part);
    return link.kind === 'worksheet' ? [store(readSheet(reading, name, link.part), link.part)] : [];
  });
}

/** A glance at the bytes refuses most oversized files long before parsing would. */
function countCells(pack: Package, links: Link[]): void {
  const budget = new CellBudget();
  for (const part of new Set(links.filter(({ kind }) => kind === 'worksheet').map((link) => link.part))) {
    const bytes = pack.bytes(part);
    const tag = Buffer.from('<c ');
    for (let at = bytes.indexOf(tag); at !== -1; at = bytes.indexOf(tag, at + 1)) budget.spend(1);
  }
}

function readStrings(pack: Package): string[] {
  const strings: string[] = [];
  const part = pack.linked(pack.workbook, 'sharedStrings');
  if (!part) return strings;
  pack.read(part, (element) => {
    if (element.name !== 'si') return false;
    if (strings.push(readText(element)) > MAX_CELLS) throw tooManyCells();
    return true;
  });
  return strings;
}
