import { type Graph, type Landmark, landmarks, landmasses, subgraph } from '../campaign/graph.js';
import { type Point, squareOf } from '../campaign/grid.js';
import { span, sum } from '../tables/collections.js';

// Every place is a landmark on a small map. On a large one a few stand for all, so the work grows with the map alone.
const SMALL_MAP = 120;
const LANDMARKS = 12;

/** Moves each place toward where its distances to its neighbours and the landmarks say that it should be. */
function relax(graph: Graph, marks: Landmark[], points: Point[]): void {
  const weight = graph.length / marks.length;
  points.forEach((point, i) => {
    let [x, y, total] = [0, 0, 0];
    const pull = (other: Point, wanted: number, force: number): void => {
      const dx = point.x - other.x;
      const dy = point.y - other.y;
      const stretch = wanted / (Math.sqrt(dx * dx + dy * dy) || 1);
      x += force * (other.x + dx * stretch);
      y += force * (other.y + dy * stretch);
      total += force;
    };
    for (const next of graph[i] ?? []) pull(points[next] as Point, 1, 1);
    for (const { place, distances } of marks) {
      const wanted = distances[i] as number;
      if (wanted > 1) pull(points[place] as Point, wanted, Math.min(1, weight / (wanted * wanted)));
    }
    if (total) [point.x, point.y] = [x / total, y / total];
  });
}

/** Stress majorisation. d3-force would start a timer, and Apps Script has none. */
function layOutLandmass(graph: Graph): Point[] {
  const small = graph.length <= SMALL_MAP;
  const marks = landmarks(graph, 0, small ? graph.length : LANDMARKS);
  const from = (mark: number, i: number): number => marks[mark]?.distances[i] ?? 0;
  // The small twist parts places that are equally far from every landmark.
  const points = graph.map((_, i) => ({
    x: (from(1, i) - from(2, i)) / 2 + Math.cos(i) / 4,
    y: (from(3, i) - from(4, i)) / 2 + Math.sin(i) / 4,
  }));
  for (let round = small ? 80 : 15; round > 0; round--) relax(graph, marks, points);
  return points;
}

/** Landmasses go in rows, the largest first. */
function layOut(graph: Graph): Point[] {
  const points: Point[] = [];
  let [left, top, bottom, width] = [0, 0, 0, 0];
  for (const group of landmasses(graph)) {
    const own = layOutLandmass(subgraph(graph, group));
    const [xs, ys] = [span(own.map(({ x }) => x)), span(own.map(({ y }) => y))];
    width = width || Math.max(xs.max - xs.min, 1.5 * Math.sqrt(graph.length));
    if (left && left + xs.max - xs.min > width) [left, top] = [0, bottom + 1.5];
    own.forEach(({ x, y }, i) => {
      points[group[i] as number] = { x: left + x - xs.min, y: top + y - ys.min };
    });
    left += xs.max - xs.min + 1.5;
    bottom = Math.max(bottom, top + ys.max - ys.min);
  }
  return points;
}

/** A place with no position goes among its neighbours or, with none placed, in a row below the map. */
function fillGaps(given: readonly (Point | undefined)[], graph: Graph): Point[] {
  const points = [...given];
  const known = given.flatMap((point) => point ?? []);
  const [xs, ys] = [span(known.map(({ x }) => x)), span(known.map(({ y }) => y))];
  const step = Math.max(xs.max - xs.min, ys.max - ys.min) / Math.sqrt(known.length) || 1;
  let strays = 0;
  return points.map((point, i) => {
    const near = point ? [] : (graph[i] ?? []).flatMap((next) => points[next] ?? []);
    const mean = (axis: keyof Point): number => sum(near.map((other) => other[axis])) / near.length;
    points[i] =
      point ??
      (near.length
        ? { x: mean('x') + (Math.cos(i) * step) / 2, y: mean('y') + (Math.sin(i) * step) / 2 }
        : { x: xs.min + step * strays++, y: ys.max + step });
    return points[i] as Point;
  });
}

/** Where to draw each place. `onGrid` says that all were given whole-number positions, and no two the same. */
export function positionsFor(
  given: readonly (Point | undefined)[],
  graph: () => Graph,
): { points: Point[]; onGrid: boolean } {
  const known = given.filter(Boolean) as Point[];
  const heaped = known.length > 1 && known.every(({ x, y }) => x === known[0]?.x && y === known[0].y);
  if (heaped || known.length * 2 <= given.length) return { points: layOut(graph()), onGrid: false };
  if (known.length < given.length) return { points: fillGaps(given, graph()), onGrid: false };
  const whole = known.every(({ x, y }) => Number.isInteger(x) && Number.isInteger(y));
  return { points: known, onGrid: whole && new Set(known.map(squareOf)).size === known.length };
}
