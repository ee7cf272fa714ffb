import type { GridKind } from './settings.js';

export interface Point {
  x: number;
  y: number;
}

const SIDES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
] as const;

/** The squares or hexes that touch one. On a hex grid, odd rows sit half a hex to the right. */
export function around(grid: GridKind, { x, y }: Point): Point[] {
  if (grid === 'None') return [];
  const leans = grid === 'Square 8' ? [-1, 1] : grid === 'Hex' ? [y % 2 === 0 ? -1 : 1] : [];
  const corners = leans.flatMap((dx) => [-1, 1].map((dy) => ({ x: x + dx, y: y + dy })));
  return [...SIDES.map(([dx, dy]) => ({ x: x + dx, y: y + dy })), ...corners];
}

export function squareOf({ x, y }: Point): string {
  return `${x},${y}`;
}
