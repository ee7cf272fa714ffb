import { type Area, newSheet, type SheetData, type Style } from '../../../stand-in/model.js';
import { lookChanges, rowWidth } from '../common/changes.js';
import { areaName, parseArea } from './address.js';
import { type Attributes, child, type Element, make, set, toDocument, toXml } from './element.js';
import { DEFAULT_WIDTH, section, select, setColumns, writeLayout } from './layout.js';
import { writeMerges } from './merges.js';
import { writeNotes } from './notes.js';
import type { Package } from './package.js';
import { USUAL_POINTS } from './row-height.js';
import { RowScanner } from './rows.js';
import type { SheetChanges } from './sheet-changes.js';
import { RowWriter } from './write-row.js';
import type { StyleWriter } from './write-styles.js';

export interface Writing {
  pack: Package;
  styles: StyleWriter;
  epoch: number;
}

/** Holds the rows' place while the rest of the sheet is turned into text. XML cannot contain it. */
const ROWS = '\0\0rows\0\0';
/** A column styled at least this far down is taken to be styled all the way. */
const LONG_COLUMN = 500;

/** Rewrites the rows that changed, and copies the bytes of the others. */
export function writeSheet(writing: Writing, part: string, changes: SheetChanges, selection?: Area): void {
  const { pack, styles, epoch } = writing;
  const { before, after, rows } = changes;
  const bytes = pack.bytes(part);
  const scanner = new RowScanner();
  const writer = new RowWriter(before, after, scanner, styles, epoch);
  const pieces: Buffer[] = [];
  let untouched: { start: number; end: number } | undefined;
  let next = 0;

  const flush = (): void => {
    if (untouched) pieces.push(bytes.subarray(untouched.start, untouched.end));
    untouched = undefined;
  };
  const put = (element: Element, index: number): void => {
    flush();
    pieces.push(Buffer.from(toXml(writer.update(element, index))));
  };
  const addRowsAbove = (limit: number): void => {
    for (let row = rows[next]; row !== undefined && row < limit; row = rows[++next]) put(make('row'), row);
  };
  const root = scanner.scan(pack, part, ({ index, element, start, end }) => {
    addRowsAbove(index);
    const changed = rows[next] === index;
    if (changed) next++;
    if (changed || writer.hasOrphan(element) || writer.uncovers(index)) put(element, index);
    else untouched = { start: untouched?.start ?? start, end };
  });
  addRowsAbove(Number.POSITIVE_INFINITY);
  flush();

  growDimension(root, changes);
  writeLayout(root, before, after);
  writeMerges(root, before, after);
  if (selection) select(root, selection);
  changes.validations.write(root);
  writeNotes(pack, part, root, changes.notes);
  Object.assign(section(root, 'sheetData'), { children: [], text: ROWS });
  const frame = toDocument(root);
  const at = frame.indexOf(ROWS);
  pack.parts.set(part, Buffer.concat([frame.subarray(0, at), ...pieces, frame.subarray(at + ROWS.length)]));
}

/** Some readers trust the stated size, and would miss new rows. */
function growDimension(root: Element, { after, rows }: SheetChanges): void {
  const dimension = child(root, 'dimension');
  if (!dimension || rows.length === 0) return;
  const old = parseArea(dimension.attributes.ref ?? 'A1');
  const columns = rows.reduce((most, row) => Math.max(most, rowWidth(row, after)), old.column + old.columns - 1);
  const height = Math.max((rows.at(-1) ?? 0) + 1, old.row + old.rows - 1);
  set(dimension, { ref: areaName({ row: 1, column: 1, rows: height, columns }) });
}

/**
 * Writes an empty part for a new sheet, and returns it as a sheet to compare with. Long columns get their look here,
 * once, so that their empty cells need not be written.
 */
export function startSheet({ pack, styles }: Writing, part: string, sheet: SheetData): SheetData {
  const root = make('worksheet', { xmlns: pack.namespaces.main }, [
    make('dimension', { ref: 'A1' }),
    make('sheetViews', {}, [make('sheetView', { workbookViewId: 0 })]),
    make('sheetFormatPr', { defaultColWidth: DEFAULT_WIDTH, defaultRowHeight: USUAL_POINTS }),
    make('sheetData'),
  ]);
  const looks = Array.from(sheet.styles.at(-1) ?? [], (style, column) => columnLook(sheet, style, column));
  const columns = looks.flatMap((look, index): [number, Attributes][] =>
    look ? [[index + 1, { style: styles.derive(0, lookChanges(undefined, look), look) }]] : [],
  );
  setColumns(root, columns);
  pack.write(part, root);
  const height = columns.length > 0 ? Math.max(sheet.styles.length, sheet.values.length, sheet.formulas.length) : 0;
  return { ...newSheet(sheet.name), styles: Array.from({ length: height }, () => looks) };
}

function columnLook(sheet: SheetData, last: Style | undefined, column: number): Style | undefined {
  if (sheet.styles.length < LONG_COLUMN || lookChanges(undefined, last).length === 0) return undefined;
  const alike = sheet.styles.filter((row) => lookChanges(row?.[column], last).length === 0).length;
  return alike > sheet.styles.length * 0.75 ? { ...last, note: undefined, validation: undefined } : undefined;
}
