import type { Area, SheetData } from '../../../stand-in/model.js';
import { areaName, parseArea } from './address.js';
import { child, children, type Element, make, remove, set } from './element.js';
import { section } from './layout.js';

/** Whether a merge hides this cell, counted from 0. It shows only its first. */
export function covers({ row: top, column: left, rows, columns }: Area, row: number, column: number): boolean {
  const [down, across] = [row + 1 - top, column + 1 - left];
  return down >= 0 && down < rows && across >= 0 && across < columns && down + across > 0;
}

/** A file may keep what a merge covers, but Sheets reads it as blank. */
export function readMerges(root: Element, sheet: SheetData): void {
  const merges = children(child(root, 'mergeCells'), 'mergeCell')
    .flatMap(({ attributes: { ref } }) => (ref ? parseArea(ref) : []))
    .filter(({ rows, columns }) => rows > 0 && rows * columns > 1);
  if (merges.length > 0) sheet.merges = merges;
  for (const merge of merges) {
    blank(sheet.values, merge, '');
    blank(sheet.formulas, merge, undefined);
  }
}

function blank<T>(grid: T[][], merge: Area, nothing: T): void {
  const [top, left] = [merge.row - 1, merge.column - 1];
  grid.slice(top, top + merge.rows).forEach((cells, down) => {
    cells.fill(nothing, down === 0 ? left + 1 : left, left + merge.columns);
  });
}

/** The merges that `sheet` has and `other` lacks. */
export function mergesOnlyIn(sheet: SheetData, other: SheetData): Area[] {
  const shared = new Set(other.merges?.map(areaName));
  return sheet.merges?.filter((merge) => !shared.has(areaName(merge))) ?? [];
}

export function mergesChanged(before: SheetData, after: SheetData): boolean {
  return mergesOnlyIn(before, after).length + mergesOnlyIn(after, before).length > 0;
}

export function writeMerges(root: Element, before: SheetData, after: SheetData): void {
  if (!mergesChanged(before, after)) return;
  const list = (after.merges ?? []).map((merge) => make('mergeCell', { ref: areaName(merge) }));
  if (list.length === 0) remove(root, 'mergeCells');
  else set(section(root, 'mergeCells'), { count: list.length }).children = list;
}
