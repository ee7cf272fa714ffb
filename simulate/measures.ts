import { span, sum } from '../src/tables/collections.js';
import type { Season } from './season.js';
import type { Tables } from './trial.js';

const MOST_SHARE = 0.4;
const FORCES = { least: 0.5, most: 3 };
const GAMES = { least: 0.5, most: 2 };
const MOST_TIMES_SHARE = 2;

export interface Measure {
  figure: string;
  /** Missing where the target does not apply. */
  met?: boolean;
}

const everySeason = (tables: Tables): Season[] => Object.values(tables).flat();
const shown = (amounts: readonly number[], between: string): string =>
  amounts.map((amount) => amount.toFixed(2)).join(between);

function median(amounts: readonly number[]): number {
  const sorted = amounts.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
}

function finished(tables: Tables): Measure {
  const seasons = everySeason(tables);
  const won = seasons.filter(({ winners }) => winners.length).length;
  return { figure: `${won} of ${seasons.length}`, met: won === seasons.length };
}

function earlyLead(tables: Tables): Measure {
  const most = span(everySeason(tables).map(({ turns }) => turns.slice(0, 2).at(-1)?.after.largestShare ?? 0)).max;
  return { figure: `${Math.round(100 * most)}%`, met: most <= MOST_SHARE };
}

function forces(tables: Tables): Measure {
  const ratios = everySeason(tables).flatMap(({ turns }) => {
    const start = turns[0]?.before.forces;
    return start ? [1, ...turns.map(({ after }) => (after.forces ?? 0) / start)] : [];
  });
  if (!ratios.length) return { figure: 'no forces' };
  const { min, max } = span(ratios);
  return { figure: shown([min, max], ' to '), met: min >= FORCES.least && max <= FORCES.most };
}

/** Each player's games a turn, from the first turn that has a game or begins with realms touching, until they are out. */
function gamesATurn({ players, turns }: Season): number[] {
  const first = turns.findIndex(({ before, games }) => before.realmsTouch || games.length);
  return players.map((player) => {
    const theirs = first < 0 ? [] : turns.slice(first).filter(({ before }) => before.playing.includes(player));
    return theirs.flatMap(({ games }) => games.filter((name) => name === player)).length / (theirs.length || 1);
  });
}

function games({ cautious, greedy, mixed }: Tables): Measure {
  const medians = [cautious, greedy, mixed].map((seasons) => median(seasons.flatMap(gamesATurn)));
  return { figure: shown(medians, ' / '), met: medians.every((rate) => rate >= GAMES.least && rate <= GAMES.most) };
}

/** How many times its share the best seat won. A shared win is split. */
function bestSeat(seasons: readonly Season[], seating: (players: string[]) => string[]): number {
  const wins = seasons.map(({ players, winners }) =>
    seating(players).map((player) => (winners.includes(player) ? players.length / winners.length : 0)),
  );
  return span((wins[0] ?? []).map((_, seat) => sum(wins.map((won) => won[seat] ?? 0)) / seasons.length)).max;
}

function seats(seating: (players: string[]) => string[]): (tables: Tables) => Measure {
  return ({ cautious, greedy }) => {
    const most = [cautious, greedy].map((seasons) => bestSeat(seasons, seating));
    return { figure: shown(most, ' / '), met: most.every((times) => times <= MOST_TIMES_SHARE) };
  };
}

/** By the headings of their columns. */
export const MEASURES = {
  'Reach a winner': finished,
  'Most land after turn 2': earlyLead,
  'Forces, times their start': forces,
  'Games a turn': games,
  'Best seat, by name': seats((players) => players.toSorted()),
  'Best seat, by founding': seats((players) => players),
} satisfies Record<string, (tables: Tables) => Measure>;
