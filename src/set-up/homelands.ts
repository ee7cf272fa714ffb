import { type Graph, landmarks } from '../campaign/borders/graph.js';
import { type Chance, pickFrom } from '../campaign/referee/chance.js';
import { sum } from '../tables/collections.js';
import { Claims, type Plot, unfairness } from './plots.js';

const LAND_EACH = 3;
/** The search for larger plots takes too long. */
const MOST_FOR_A_TEAM = 12;

// The search is bounded by counts and not by a clock, so that a seed always gives the same map.
const TRIES_EACH = { toPart: 2500, toEven: 500 };
const BORDERS_READ = { toPart: 1_000_000, toEven: 12_000_000 };
const FRESH_STARTS = 4;

/** Moves one player at a time: first until no rivals touch, and then to even out their room. */
class Settlement {
  readonly plots: Plot[] = [];
  private readonly chance: Chance;
  private readonly graph: Graph;
  private readonly claims: Claims;
  private readonly borders: number;

  constructor(chance: Chance, graph: Graph) {
    this.chance = chance;
    this.graph = graph;
    this.claims = new Claims(graph);
    this.borders = sum(graph.map(({ length }) => length));
  }

  /** Starts everyone far apart. False if someone is left without that much land in one piece. */
  found(players: number, size: number): boolean {
    const { chance, graph, claims } = this;
    // The first landmark is random and may be mid-map, so no player starts there.
    const spare = graph.length > players ? 1 : 0;
    for (const { place } of landmarks(graph, chance(graph.length), players + spare).slice(spare)) {
      let plot: Plot | undefined;
      for (let i = 0; !plot && i < graph.length; i++) plot = claims.plotAt(chance, (place + i) % graph.length, size);
      if (!plot) return false;
      claims.take(plot);
      this.plots.push(plot);
    }
    return true;
  }

  /** The sum of a measure over every two players. */
  total(measure: 'touches' | 'crowding'): number {
    for (const plot of this.plots) this.claims.release(plot);
    return sum(
      this.plots.map((plot) => {
        const found = this.claims[measure](plot);
        this.claims.take(plot);
        return found;
      }),
    );
  }

  part(): void {
    const tries = Math.min(
      TRIES_EACH.toPart * this.plots.length,
      (BORDERS_READ.toPart * this.graph.length) / this.borders,
    );
    let crowding = this.total('crowding');
    for (let i = 0; crowding && i < tries; i++) {
      this.tryMove(2, (worse) => {
        // Early on, a move that adds crowding may be kept, so that the search does not get stuck.
        if (worse > this.slack(0.8 * (1 - i / tries))) return false;
        crowding += worse;
        return true;
      });
    }
  }

  /** Evens out the players' room without adding a shared border, and gives the unfairness that is left. */
  even(): number {
    const { graph, plots } = this;
    const tries = TRIES_EACH.toEven * plots.length;
    const surveys = BORDERS_READ.toEven / FRESH_STARTS / this.borders;
    const reach = Math.ceil(graph.length / plots.length / 4);
    let now = unfairness(graph, plots);
    let best = { plots: [...plots], unfairness: now };
    for (let i = 0, surveyed = 0; i < tries && surveyed < surveys; i++) {
      this.tryMove(reach, (worse, touching) => {
        if (worse > 0 || touching > 0) return false;
        const next = unfairness(graph, plots);
        const left = 1 - Math.max(i / tries, ++surveyed / surveys);
        if (next - now > this.slack((0.1 * left) / plots.length)) return false;
        now = next;
        if (now < best.unfairness) best = { plots: [...plots], unfairness: now };
        return true;
      });
    }
    for (const plot of plots) this.claims.release(plot);
    plots.splice(0, plots.length, ...best.plots);
    for (const plot of plots) this.claims.take(plot);
    return best.unfairness;
  }

  /** How much worse a move may be and still be kept. It is random, and `usual` on average. */
  private slack(usual: number): number {
    return -usual * Math.log((1 + this.chance(10_000)) / 10_000);
  }

  /** Moves someone up to `reach` random steps, or now and then anywhere, and back again unless `keeps` agrees. */
  private tryMove(reach: number, keeps: (moreCrowding: number, moreTouches: number) => boolean): void {
    const { chance, graph, claims, plots } = this;
    const player = chance(plots.length);
    const was = plots[player] as Plot;
    let home = chance(8) ? was[0] : chance(graph.length);
    for (let steps = chance(reach + 1); steps > 0; steps--) home = pickFrom(chance, graph[home] as number[]);
    claims.release(was);
    const plot = claims.plotAt(chance, home, was.length);
    if (plot) {
      plots[player] = plot;
      const worse = claims.crowding(plot) - claims.crowding(was);
      if (!keeps(worse, claims.touches(plot) - claims.touches(was))) plots[player] = was;
    }
    claims.take(plots[player] as Plot);
  }
}

/** Half the map is left unclaimed, if everyone can still have a home. A holder may be a team of so many `members`. */
export function landEach(territories: number, holders: number, members = 1): number {
  return Math.max(1, Math.floor(Math.min(LAND_EACH * members, MOST_FOR_A_TEAM, territories / holders / 2)));
}

interface Outcome {
  plots: Plot[];
  touches: number;
  crowding: number;
  unfairness: number;
}

/** The best of a few searches. Nothing, if none finds land of that size for everyone. */
function settle(chance: Chance, graph: Graph, players: number, size: number): Outcome | undefined {
  const outcomes: Outcome[] = [];
  for (let start = 0; start < FRESH_STARTS; start++) {
    const settlement = new Settlement(chance, graph);
    if (!settlement.found(players, size)) continue;
    settlement.part();
    outcomes.push({
      unfairness: settlement.even(),
      plots: settlement.plots,
      touches: settlement.total('touches'),
      crowding: settlement.total('crowding'),
    });
  }
  return outcomes.sort((a, b) => a.touches - b.touches || a.crowding - b.crowding || a.unfairness - b.unfairness)[0];
}

/**
 * The same amount of land for each player on one landmass, their home first. On a crowded map everyone gets less, if
 * that keeps rivals from touching.
 */
export function homelands(chance: Chance, graph: Graph, players: number, members = 1): Plot[] {
  let fullest: Outcome | undefined;
  for (let size = landEach(graph.length, players, members); size > 0; size--) {
    const outcome = settle(chance, graph, players, size);
    if (outcome && !outcome.touches) return outcome.plots;
    fullest ??= outcome;
  }
  // There are at least as many places as players, so a home for each is always found.
  return (fullest as Outcome).plots;
}
