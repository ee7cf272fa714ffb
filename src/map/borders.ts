import { groupBy, sum } from '../tables/collections.js';
import type { Chart } from '../views/chart.js';
import { type Land, lengthOf, type Side } from './land.js';

/** A shared edge any shorter could be missed, so its border gets a route too. */
const LEAST_EDGE = 14;

/** Where the drawn land and the table disagree. */
export interface Borders {
  /** Edges between regions that are not neighbours. */
  barriers: Side[];
  /** Neighbours whose regions do not meet, the lower index first. */
  routes: [number, number][];
}

export function bordersOf({ neighbours }: Chart, land: Land): Borders {
  const borders: Borders = { barriers: [], routes: [] };
  land.sides.forEach((sides, i) => {
    const shared = groupBy(sides, ({ across }) => across);
    const listed = new Set(neighbours[i]);
    const edgeWith = (j: number): number => sum((shared.get(j) ?? []).map(({ line }) => lengthOf(line)));
    // Squares that meet only at a corner share an edge of no length.
    for (const [j, edge] of shared) if (j > i && !listed.has(j) && edgeWith(j) > 0.01) borders.barriers.push(...edge);
    for (const j of listed) if (j > i && edgeWith(j) < LEAST_EDGE) borders.routes.push([i, j]);
  });
  return borders;
}

/** With very many barriers, their peaks would be most of the file, so they are plain bands. */
export function peaked({ barriers }: Borders): boolean {
  return barriers.length < 5000;
}
