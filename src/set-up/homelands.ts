import type { Chance } from '../campaign/chance.js';
import { type Graph, type Landmark, landmarks } from '../campaign/graph.js';
import { pairs, span } from '../tables/collections.js';

const LAND_EACH = 3;
const WORK_ALLOWED = 400_000;
const MOST_TRIES = 60;

/** Higher is better: homes far apart, each as near to as much land as the others, and none in a dead end. */
function merit(graph: Graph, homes: Landmark[]): number {
  const apart = span(pairs(homes).map(([a, b]) => a.distances[b.place] as number)).min;
  const shares = homes.map(() => 0);
  for (let place = 0; place < graph.length; place++) {
    const { min } = span(homes.map(({ distances }) => distances[place] as number));
    const nearest = homes.flatMap(({ distances }, i) => (distances[place] === min ? [i] : []));
    for (const i of nearest) shares[i] = (shares[i] as number) + 1 / nearest.length;
  }
  const { min, max } = span(shares);
  const deadEnd = homes.some(({ place }) => (graph[place]?.length ?? 0) < 2);
  return apart * (min / max) * (deadEnd ? 0.7 : 1);
}

/** The same amount of land for each player on one landmass, their home first. */
export function homelands(chance: Chance, graph: Graph, players: number): number[][] {
  const tries = Math.max(1, Math.min(MOST_TRIES, Math.floor(WORK_ALLOWED / (graph.length * players))));
  const { homes } = Array.from({ length: tries }, (_, i) => {
    // A random start may be mid-map, so every other try leaves it out.
    const spare = i % 2 === 0 && graph.length > players ? 1 : 0;
    const candidates = landmarks(graph, chance(graph.length), players + spare).slice(spare);
    return { homes: candidates, merit: merit(graph, candidates) };
  }).reduce((best, other) => (other.merit > best.merit ? other : best));

  const lands = homes.map(({ place }) => [place]);
  const free = new Set(graph.map((_, place) => place));
  for (const { place } of homes) free.delete(place);
  for (let held = 1; held < Math.min(LAND_EACH, Math.floor(graph.length / players / 2)); held++) {
    homes.forEach(({ distances }, i) => {
      const nearest = [...free].reduce((best, place) =>
        (distances[place] as number) < (distances[best] as number) ? place : best,
      );
      free.delete(nearest);
      lands[i]?.push(nearest);
    });
  }
  return lands;
}
