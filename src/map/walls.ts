import type { Point } from './geometry.js';
import { INK, pathOf, stroke, tag } from './markup.js';

const STONE = '#c9c6c0';

/** A wall between two towers, for an edge that is no border. It is like no terrain, so it cannot be taken for one. */
export function drawWalls(lines: readonly Point[][]): string {
  if (!lines.length) return '';
  const d = pathOf(lines);
  const towers = pathOf(lines.flatMap((line) => [line[0], line[line.length - 1]].map((end) => [end, end] as Point[])));
  const square = { 'stroke-linecap': 'square' };
  return tag(
    'g',
    { class: 'barrier' },
    stroke(d, INK, 9) + stroke(d, STONE, 5.5),
    stroke(d, INK, 5.5, { 'stroke-dasharray': '1.3 5', 'stroke-linecap': 'butt' }),
    stroke(towers, INK, 13, square) + stroke(towers, STONE, 9.5, square) + stroke(towers, INK, 4, square),
  );
}
