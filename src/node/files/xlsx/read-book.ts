import { cellArea, isUnderMerge } from '../../../stand-in/grid.js';
import { type Area, type Cell, newSheet, type SheetData, type Style } from '../../../stand-in/model.js';
import { CellBudget, checkSheetCount, MAX_CELLS, tooManyCells } from '../common/limits.js';
import { damaged } from '../common/problem.js';
import { POINTS_PER_PIXEL, readLayout } from './layout.js';
import { readMerges } from './merges.js';
import { readNotes } from './notes.js';
import { epochOf, fromSerial, isDateFormat } from './number-formats.js';
import { linkId, type Package } from './package.js';
import { readStyles, type Styles } from './read-styles.js';
import { parseArea, shiftFormula } from './references.js';
import { type Row, RowScanner } from './rows.js';
import { child, children, type Element, isOn, readText, unescapeText } from './xml.js';

/** What all the sheets of a workbook share. */
interface Reading {
  pack: Package;
  strings: string[];
  styles: Styles;
  epoch: number;
  budget: CellBudget;
  /** Gains each sheet that has formulas without a stored result. */
  uncalculated: Map<string, Area[]>;
}

/** Rows further apart than this are left as a hole, and formats alone so far down are not read. */
const NEAR = 1000;
/** A filled-down formula takes memory that it did not take in the file: this many characters count as a cell. */
const CHARACTERS_PER_CELL = 32;

/** Chart sheets have no cells, and are passed over. */
export function worksheetsOf(pack: Package): { name: string; part: string; hidden: boolean }[] {
  const links = pack.links(pack.workbook);
  const tabs = children(child(pack.read(pack.workbook), 'sheets'), 'sheet');
  if (tabs.length === 0) throw damaged('it has no sheets');
  checkSheetCount(tabs.length);
  const parts = new Set<string>();
  return tabs.flatMap((tab) => {
    const name = unescapeText(tab.attributes.name ?? '');
    const link = links.find(({ id }) => id === linkId(tab));
    if (!link || parts.has(link.part)) throw damaged(`the sheet ${name} is missing`);
    parts.add(link.part);
    const hidden = (tab.attributes.state ?? 'visible') !== 'visible';
    return link.kind === 'worksheet' ? [{ name, part: link.part, hidden }] : [];
  });
}

/** Gives `take` each worksheet, with the name of its part. */
export function readBook<T>(
  pack: Package,
  take: (sheet: SheetData, part: string) => T,
): { sheets: T[]; uncalculated: Reading['uncalculated'] } {
  const sheets = worksheetsOf(pack).map((sheet) => ({ ...sheet, bytes: pack.bytes(sheet.part) }));
  countCells(sheets);
  const reading: Reading = {
    pack,
    styles: readStyles(pack),
    strings: readStrings(pack),
    epoch: epochOf(pack.read(pack.workbook)),
    budget: new CellBudget(),
    uncalculated: new Map(),
  };
  const taken = reading.budget.readAll(sheets, ({ name, part, hidden }) =>
    take(new SheetReader(reading, { ...newSheet(name), ...(hidden && { hidden }) }).read(part), part),
  );
  return { sheets: taken, uncalculated: reading.uncalculated };
}

/** Refuses most oversized files by a quick scan of their bytes, before any is parsed. */
function countCells(sheets: { name: string; bytes: Buffer }[]): void {
  const budget = new CellBudget();
  const tag = Buffer.from('<c ');
  budget.readAll(sheets, ({ bytes }) => {
    for (let at = bytes.indexOf(tag); at !== -1; at = bytes.indexOf(tag, at + 1)) budget.spend(1);
  });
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

class SheetReader {
  private readonly scanner = new RowScanner();
  private readonly shared = new Map<string, { formula: string; row: number; column: number }>();
  private readonly arrays: { formula: string; area: Area }[] = [];
  private readonly dateStyles: boolean[] = [];
  private readonly uncalculated: Area[] = [];
  private readonly seen = new Set<number>();

  constructor(
    private readonly reading: Reading,
    private readonly sheet: SheetData,
  ) {}

  read(part: string): SheetData {
    const { sheet } = this;
    const { pack, styles, budget } = this.reading;
    const root = this.scanner.scan(pack, part, (row) => this.readRow(row));
    if (!child(root, 'sheetData')) throw damaged(`${part} is not a sheet`);
    readLayout(root, sheet, styles.colour);
    // Rows that the file leaves out still have their columns' formats.
    const inherited = this.stylesOf(undefined, []);
    for (let row = 0; row < NEAR && inherited.length > 0; row++) {
      if (this.seen.has(row)) continue;
      budget.spendRow(inherited.length);
      sheet.styles[row] = inherited.slice();
    }
    for (const { formula, area } of this.arrays) this.cover(formula, area);
    readMerges(root, sheet);
    const shown = this.uncalculated.filter(({ row, column }) => !isUnderMerge(cellArea(row, column), sheet.merges));
    if (shown.length > 0) this.reading.uncalculated.set(sheet.name, shown);
    for (const { row, column, note } of readNotes(pack, part)) {
      if (row >= sheet.maxRows || column >= sheet.maxColumns) continue;
      budget.spendRow(column + 1 - (sheet.styles[row]?.length ?? 0));
      sheet.styles[row] ??= [];
      sheet.styles[row][column] = { ...sheet.styles[row][column], note };
    }
    return sheet;
  }

  private readRow({ index, element, cells }: Row): void {
    const { sheet } = this;
    const values = Array.from(cells, (cell) => (cell ? this.valueOf(cell) : ''));
    const formulas = Array.from(cells, (cell, column) => this.formulaOf(child(cell, 'f'), index, column));
    cells.forEach((cell, column) => {
      if (values[column] === '') this.noteMissingResult(cell, index, column);
    });
    const formulaWidth = formulas.findLastIndex(Boolean) + 1;
    const width = Math.max(values.findLastIndex((value) => value !== '') + 1, formulaWidth);
    if (width === 0 && index >= sheet.maxRows + NEAR) {
      this.reading.budget.spend(cells.length);
      return;
    }
    const styles = this.stylesOf(element, cells);
    const used = Math.max(width, styles.length);
    if (used > 0) this.reading.budget.spendRow(Math.max(used, cells.length));
    else this.reading.budget.spend(cells.length);
    if (index < NEAR) this.seen.add(index);
    if (width > 0) {
      const gap = index - sheet.values.length;
      if (gap <= NEAR) this.reading.budget.spend(gap);
      while (gap <= NEAR && sheet.values.length < index) sheet.values.push([]);
      sheet.values[index] = values.slice(0, width);
    }
    if (formulaWidth > 0) sheet.formulas[index] = formulas.slice(0, formulaWidth);
    if (styles.length > 0) sheet.styles[index] = styles;
    if (used > 0) sheet.maxRows = Math.max(sheet.maxRows, index + 1);
    sheet.maxColumns = Math.max(sheet.maxColumns, used);
    const { ht, customHeight } = element.attributes;
    if (isOn(customHeight) && Number(ht)) sheet.rowHeights[index + 1] = Math.round(Number(ht) / POINTS_PER_PIXEL);
  }

  private stylesOf(row: Element | undefined, cells: Row['cells']): (Style | undefined)[] {
    const styles: (Style | undefined)[] = [];
    // Inherited formats run to the edge of the sheet; they are followed for Sheets' usual 26 columns.
    for (let column = 0; column < Math.max(cells.length, 26); column++) {
      styles.push(this.reading.styles.list[this.scanner.styleOf(row, cells[column], column)]);
    }
    return styles.slice(0, styles.findLastIndex(Boolean) + 1);
  }

  private valueOf(cell: Element): Cell {
    const { t: type, s: style = '0' } = cell.attributes;
    const { strings, styles, epoch } = this.reading;
    if (type === 'inlineStr' && child(cell, 'is')) return readText(child(cell, 'is'));
    const text = child(cell, 'v')?.text ?? '';
    if (text === '' || type === 'e') return text;
    if (type === 'b') return isOn(text);
    if (type === 'str' || type === 'inlineStr') return unescapeText(text);
    if (type === 's') {
      const shared = strings[Number(text)];
      if (shared === undefined) throw damaged(`the text of a cell in ${this.sheet.name} is missing`);
      return shared;
    }
    if (type === 'd') {
      const date = new Date(/T[\d:.]+$/.test(text) ? `${text}Z` : text);
      return Number.isNaN(date.getTime()) ? text : date;
    }
    const number = Number(text);
    if (!Number.isFinite(number)) return '#NUM!';
    const id = Number(style);
    this.dateStyles[id] ??= isDateFormat(styles.list[id]?.format);
    return this.dateStyles[id] ? fromSerial(number, epoch) : number;
  }

  /** Notes a formula that has no stored result. An empty value counts as a result only if its type is text. */
  private noteMissingResult(cell: Element | undefined, row: number, column: number): void {
    const formula = child(cell, 'f');
    if (!formula || child(cell, 'is')) return;
    const result = child(cell, 'v');
    if (result && (result.text !== '' || cell?.attributes.t === 'str')) return;
    const { t: type, ref } = formula.attributes;
    this.uncalculated.push(type === 'array' && ref ? parseArea(ref) : cellArea(row + 1, column + 1));
  }

  private formulaOf(element: Element | undefined, row: number, column: number): string | undefined {
    if (!element) return undefined;
    const { t: type, si = '', ref } = element.attributes;
    const formula = `=${unescapeText(element.text)}`;
    // LibreOffice saves every plain tick this way.
    if (!type || type === 'normal') return /^=(TRUE|FALSE)\(\)$/.test(formula) ? undefined : formula;
    if (type !== 'shared' && ref) this.arrays.push({ formula, area: parseArea(ref) });
    if (type !== 'shared') return formula;
    if (element.text !== '') this.shared.set(si, { formula, row, column });
    const first = this.shared.get(si);
    if (!first) return formula;
    this.reading.budget.spend(Math.floor(first.formula.length / CHARACTERS_PER_CELL));
    return shiftFormula(first.formula, row - first.row, column - first.column);
  }

  /** Marks the cells that an array formula fills, as far as the sheet goes. */
  private cover(formula: string, { row, column, rows, columns }: Area): void {
    const { sheet } = this;
    if (rows * columns === 1) return;
    const right = Math.min(column + columns - 1, sheet.maxColumns);
    for (let at = row - 1; at < Math.min(row + rows - 1, sheet.maxRows); at++) {
      const marks = sheet.formulas[at] ?? [];
      this.reading.budget.spendRow(Math.max(right - marks.length, right - column + 1));
      for (let across = column - 1; across < right; across++) marks[across] ??= formula;
      sheet.formulas[at] = marks.slice();
    }
  }
}
