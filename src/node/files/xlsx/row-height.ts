import type { SheetData } from '../../../stand-in/model.js';

const USUAL_SIZE = 10;
const USUAL_PIXELS = 100;
export const USUAL_POINTS = 15.75;
export const MAX_POINTS = 409;

/**
 * The points that a row's wrapped or large text needs, or undefined if the usual height will do. LibreOffice does not
 * always fit rows on opening, so this is estimated, a little generously, from the average width of a letter.
 */
export function fittedHeight(sheet: SheetData, row: number): number | undefined {
  let points = 0;
  sheet.values[row]?.forEach((value, column) => {
    if (value === '') return;
    const { wrap, bold, size = USUAL_SIZE } = sheet.styles[row]?.[column] ?? {};
    const letters = ((sheet.columnWidths[column + 1] ?? USUAL_PIXELS) - 4) / (size * (bold ? 0.72 : 0.64));
    const lines = wrap && typeof value === 'string' ? countLines(value, Math.max(1, Math.floor(letters))) : 1;
    points = Math.max(points, lines * size * 1.25 + 3);
  });
  return points > USUAL_POINTS ? Math.min(points, MAX_POINTS) : undefined;
}

function countLines(text: string, letters: number): number {
  let lines = 0;
  for (const paragraph of text.split('\n')) {
    let used = Number.POSITIVE_INFINITY;
    for (const { length } of paragraph.split(' ')) {
      if (used + 1 + length <= letters) used += 1 + length;
      else {
        lines += Math.max(1, Math.ceil(length / letters));
        used = length % letters || length;
      }
    }
  }
  return lines;
}
