// Who is in a new campaign: its players' names, and their teams where teams hold the land.

import { objectionTo } from '../actions/common/new-name.js';
import { coloursSaid, withSpareColours } from '../campaign/schema/colours.js';
import type { Values } from '../campaign/schema/sample-rows.js';
import { textOf } from '../tables/cell.js';
import { cheapest } from '../tables/collections.js';
import { refuseOutright } from '../tables/problem.js';
import { fold, tidy } from '../tables/spelling.js';
import { list, thousands } from '../tables/words.js';

export function objectionToNames(
  names: readonly string[],
  what: string,
  least: number,
  most: number,
): string | undefined {
  if (names.length < least || names.length > most)
    return `There must be from ${least} to ${thousands(most)} ${what}, not ${names.length}.`;
  const seen = new Set<string>();
  const repeated = names.find((name) => seen.size === seen.add(fold(name)).size);
  return repeated ? `"${repeated}" is there twice. Give each a name of its own.` : names.map(objectionTo).find(Boolean);
}

export interface TeamPlan {
  name: string;
  /** Players whom no team lists are shared out. */
  players?: string[];
}

export const USUAL_TEAMS = ['The Crown', 'The Rebels'];

/** Every player in a team. Each who is listed in none joins the smallest, in the order given. */
export function formTeams(players: readonly string[], wanted: readonly TeamPlan[] = []): Required<TeamPlan>[] {
  const plans = wanted.length ? wanted : USUAL_TEAMS.map((name): TeamPlan => ({ name }));
  const names = plans.map(({ name }) => tidy(name));
  const objection = objectionToNames(names, 'teams', 2, players.length);
  if (objection) refuseOutright(objection);
  const unplaced = new Set(players);
  const place = (typed: string): string => {
    const player = players.find((name) => fold(name) === fold(typed));
    if (!player) return refuseOutright(`"${typed}" is in a team, but is not one of the players: ${list(players)}.`);
    return unplaced.delete(player) ? player : refuseOutright(`${player} is listed twice. Put them in one team.`);
  };
  const teams = plans.map((plan, i) => ({ name: names[i] as string, players: (plan.players ?? []).map(place) }));
  for (const player of unplaced) cheapest(teams, (team) => team.players.length)?.players.push(player);
  const empty = teams.find((team) => !team.players.length);
  return empty ? refuseOutright(`No player is left for ${empty.name}. Give it one, or leave it out.`) : teams;
}

/** A new campaign's rows, with its teams. Land that the club's own map gives to a player goes to their team. */
export function inTeams(
  teams: readonly Required<TeamPlan>[],
  rows: Record<'players' | 'territories', Values[]>,
): Record<'players' | 'territories' | 'teams', Values[]> {
  const teamOf = new Map(teams.flatMap(({ name, players }) => players.map((player) => [player, name] as const)));
  for (const { name } of teams) if (!teamOf.has(name)) teamOf.set(name, name);
  const colours = withSpareColours(coloursSaid(teams.map(({ name }) => name)));
  return {
    teams: teams.map(({ name }, i) => ({ name, colour: colours[i] as string })),
    players: rows.players.map((row) => ({ ...row, team: teamOf.get(textOf(row.name ?? '')) ?? '' })),
    territories: rows.territories.map((row) => ({ ...row, owner: teamOf.get(textOf(row.owner ?? '')) ?? '' })),
  };
}
