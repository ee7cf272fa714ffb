import { isHexColumns, staggered } from '../campaign/grid.js';
import type { Chart } from '../views/chart.js';
import { between, distance, finder, median, type Point, polar, times, triangulate } from './geometry.js';
import { gridCells, spread } from './spread.js';

export const SEA = -1;

/** Every spot on the map belongs to the owner of the nearest seed. The first seeds are the places' own, in order. */
export interface Seeds {
  points: Point[];
  /** A place's index for each seed of land. The seeds after those are sea. */
  owners: number[];
}

/** The Voronoi cells of a lattice are its hexes or squares, once the empty cells round the land are sown too. */
export function gridSeeds(chart: Chart, size: number): Seeds {
  const land = gridCells(chart);
  const cells = new Map(land.map((cell) => [`${cell}`, cell]));
  for (const [x, y] of land) {
    for (const cell of times(9, (i): Point => [x + (i % 3) - 1, y + Math.floor(i / 3) - 1])) cells.set(`${cell}`, cell);
  }
  // Rows or columns of hexes nest into each other.
  const nested = size * Math.sqrt(0.75);
  const [across, down] = [isHexColumns(chart.grid) ? nested : size, chart.grid === 'Hex' ? nested : size];
  return {
    points: [...cells.values()]
      .map(([x, y]) => staggered(chart.grid, { x, y }))
      .map(({ x, y }) => [x * across, y * down]),
    owners: land.map((_, i) => i),
  };
}

/** Seeds along each border that has a clear way, so that neighbours meet where plain Voronoi cells would not. */
function reachOut({ neighbours }: Chart, { points, owners }: Seeds, size: number): void {
  const centres = [...points];
  const at = (i: number): Point => centres[i] as Point;
  const nearest = finder(triangulate(centres));
  const usual = neighbours.map((list, i) => median(list.map((j) => distance(at(i), at(j)))));
  const borders = neighbours
    .flatMap((list, i) => list.filter((j) => j > i).map((j) => ({ i, j, length: distance(at(i), at(j)) })))
    .filter(({ i, j, length }) => length < Math.min(8 * size, 0.9 * ((usual[i] ?? 0) + (usual[j] ?? 0))))
    .sort((a, b) => a.length - b.length);
  const laid = centres.map((): Point[] => []);
  for (const { i, j, length } of borders) {
    const count = 2 * Math.ceil(length / size / 1.5);
    const way = times(count, (k) => between(at(i), at(j), (k + 1) / (count + 1)));
    // Of two borders that cross, or all but do, the shorter gets the land.
    const blocked = way.some((point) => {
      const near = nearest(point);
      if (near === i || near === j) return false;
      const reach = [centres[near] ?? point, ...(laid[near] ?? [])];
      return reach.some((other, k) => distance(point, other) < size * (k ? 0.25 : 0.62));
    });
    if (blocked) continue;
    way.forEach((point, k) => {
      const owner = k < count / 2 ? i : j;
      points.push(point);
      owners.push(owner);
      laid[owner]?.push(point);
    });
  }
}

/** Land at and between the places, and sea wherever that is far enough away. */
export function freeSeeds(chart: Chart, size: number): Seeds {
  const { neighbours } = chart;
  const points = spread(chart, size);
  const seeds = { points, owners: points.map((_, i) => i) };
  const { triangles } = triangulate(points);
  reachOut(chart, seeds, size);

  // No lake lies among three places that all border each other. A large map has wide regions too, and must fill them.
  const large = neighbours.length > 1000;
  const dry = [...points];
  for (let t = 0; t < triangles.length; t += 3) {
    const corners = [...triangles.slice(t, t + 3)];
    const [a, b, c] = corners.map((i) => points[i]) as [Point, Point, Point];
    const joined = corners.filter((i, k) => neighbours[i]?.includes(corners[(k + 1) % 3] as number)).length;
    if (joined < (large ? 2 : 3)) continue;
    const steps = Math.ceil((distance(a, b) + distance(b, c) + distance(c, a)) / 3 / size);
    if (steps > (large ? 12 : 5)) continue;
    dry.push(between(between(a, b, 0.5), c, 1 / 3));
    for (let row = 1; large && row < steps; row++) {
      const [from, to] = [between(a, b, row / steps), between(a, c, row / steps)];
      // Inside the edges, which the next triangle shares: points that coincide upset the search.
      dry.push(...times(row + 1, (k) => between(from, to, (k + 0.4) / (row + 1))));
    }
  }
  const nearest = finder(triangulate(dry));
  const sea = new Map<string, Point>();
  const rays = large ? 7 : 14;
  points.forEach((point, i) => {
    const island = neighbours[i]?.length === 0;
    if (i >= neighbours.length && large && i % 2) return;
    for (let ray = 0; ray < (island ? 14 : rays); ray++) {
      const radius = size * (island ? 0.95 : 1.15) * (1 + 0.09 * Math.sin(i * 7 + ray * ray));
      const spot = polar(point, radius, i + (ray * 2 * Math.PI) / (island ? 14 : rays));
      const clear = distance(spot, dry[nearest(spot)] ?? point) > size * (island ? 0.72 : 0.98);
      if (clear) sea.set(`${spot.map((value) => Math.round((value / size) * 4))}`, spot);
    }
  });
  // A wider ring closes any gap in the first, so that no region runs off to the horizon.
  for (const point of points.slice(0, neighbours.length)) {
    for (const spot of times(6, (ray) => polar(point, 2.2 * size, ray * 1.05))) {
      const clear = distance(spot, dry[nearest(spot)] ?? point) > 1.6 * size;
      if (clear) sea.set(`${spot.map((value) => Math.round(value / size))}+`, spot);
    }
  }
  return { ...seeds, points: [...points, ...sea.values()] };
}
