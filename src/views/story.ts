import { FOUGHT_BY, victorOf, wasTypedTwice } from '../campaign/battle-records.js';
import { isFreeForAll } from '../campaign/battles.js';
import { scoreCounter } from '../campaign/counters.js';
import type { OpenCampaign } from '../campaign/open-campaign.js';
import { sidesOf } from '../campaign/procedure/sides.js';
import { areTeamsHolders, historyOf, namedPlayers, rounded, totalsOf } from '../campaign/procedure/totals.js';
import { type Player, ROLES, type Role, type Verdict } from '../campaign/schema/tables.js';
import { groupBy, span, sum, unique } from '../tables/collections.js';
import { count, list } from '../tables/words.js';

/** The name of a player's side. Teams are as they ended, and someone who retired is a side of their own. */
type SideOf = (player: Player) => string;
type Game = Record<Role, string[]> & { victor: Verdict['victor']; place?: string; freeForAll: boolean };
/** `score` is there for a turn that was scored by a counter. */
type Holding = { value: number; territories: number; score?: number | null };
/** What each player had at the end of each turn that is recorded, oldest first. */
type Turns = [turn: number, holdings: Map<Player, Holding>][];

const MOST_NAMED = 4;

/** The greatest score, and all that have it. Nothing, if it is less than `least`. */
function best(scores: readonly [string, number][], least: number): { names: string; score: number } | undefined {
  const score = span(scores.map(([, each]) => each)).max;
  const names = scores.filter(([, each]) => each === score).map(([name]) => name);
  return names.length && score >= least ? { names: list(names, 'and', MOST_NAMED), score } : undefined;
}

function tally(names: readonly string[]): [string, number][] {
  return [...groupBy(names, (name) => name)].map(([name, { length }]) => [name, length]);
}

function gamesOf({ battles }: OpenCampaign, sideOf: SideOf): Game[] {
  return battles.rows.flatMap((battle) => {
    const victor = battles.peek(battle, 'status') === 'Resolved' && victorOf(battles, battle);
    const fought = (role: Role): string[] => unique((battles.peek(battle, FOUGHT_BY[role]) ?? []).map(sideOf));
    const place = battles.peek(battle, 'territory')?.name;
    const freeForAll = isFreeForAll(battles, battle);
    return victor ? [{ victor, place, freeForAll, attacker: fought('attacker'), defender: fought('defender') }] : [];
  });
}

function recordOf(games: readonly Game[], side: string): string {
  const results = games.flatMap((game) =>
    ROLES.filter((role) => game[role].includes(side)).map((role) =>
      game.victor === 'draw' ? 'drew' : game.victor === role ? 'won' : 'lost',
    ),
  );
  const counts = ['won', 'drew', 'lost'].map((kind) => `${kind} ${results.filter((each) => each === kind).length}`);
  return `${side} played ${count(results.length, 'game')}: ${counts.join(', ')}.`;
}

function gameFigures(games: readonly Game[], sides: readonly string[]): (string | undefined)[] {
  if (!games.length) return [];
  const sided = games.filter(({ freeForAll }) => !freeForAll);
  const wins = (victor: Game['victor']): number => sided.filter((game) => game.victor === victor).length;
  const pairs = sided.map((game) => ROLES.flatMap((role) => game[role]).sort());
  const place = best(tally(games.flatMap((game) => game.place ?? [])), 2);
  const rivalry = best(tally(pairs.filter(({ length }) => length > 1).map((pair) => pair.join(' v '))), 2);
  return [
    sided[0] &&
      `Attackers won ${wins('attacker')}, defenders won ${wins('defender')}, and ${wins('draw') ? count(wins('draw'), 'was', 'were') : 'none was'} drawn.`,
    games.length > sided.length
      ? `${count(games.length - sided.length, 'game was a free-for-all', 'games were free-for-alls')}.`
      : undefined,
    ...unique([...sides, ...pairs.flat()]).map((side) => recordOf(games, side)),
    place
      ? `Most fought over: ${place.names}, with ${count(place.score, 'game')}.`
      : 'No territory was fought over twice.',
    rivalry && `Keenest rivalry: ${rivalry.names}, with ${count(rivalry.score, 'game')}.`,
  ];
}

function turnsOf(campaign: OpenCampaign): Turns {
  const history = historyOf(campaign);
  if (!history) return [];
  const turns = new Map<number, Map<Player, Holding>>();
  for (const row of history.rows) {
    const [turn, player] = [history.peek(row, 'turn'), history.peek(row, 'player')];
    const territories = history.peek(row, 'territories');
    if (typeof turn !== 'number' || !player || typeof territories !== 'number') continue;
    if (campaign.players.peek(player, 'nonPlayer')) continue;
    const holding = {
      territories,
      value: history.peek(row, 'value') ?? territories,
      score: history.peek(row, 'score'),
    };
    turns.set(turn, (turns.get(turn) ?? new Map<Player, Holding>()).set(player, holding));
  }
  return [...turns].sort(([a], [b]) => a - b);
}

/** What each player began with, as turn 0. */
function startOf({ players }: OpenCampaign, start: OpenCampaign | undefined): Turns {
  if (!start) return [];
  const holdings = namedPlayers(start).flatMap((then): [Player, Holding][] => {
    const [player, { territories = 0, value = territories }] = [players.find(then.name), totalsOf(start, then)];
    return player ? [[player, { territories, value }]] : [];
  });
  return [[0, new Map(holdings)]];
}

/** Each of a team's players has all of the land and the counters that it holds, so only the first keeps those figures. */
function countedOnce(campaign: OpenCampaign, turns: Turns, sideOf: SideOf): Turns {
  const [sharesLand, sharesScore] = [areTeamsHolders(campaign), scoreCounter(campaign)?.heldBy === 'Team'];
  return turns.map(([turn, holdings]) => {
    const others = [...groupBy([...holdings.keys()], sideOf).values()].flatMap((members) => members.slice(1));
    const less = { ...(sharesLand && { value: 0, territories: 0 }), ...(sharesScore && { score: 0 }) };
    const counted = [...holdings].map(
      ([player, held]) => [player, others.includes(player) ? { ...held, ...less } : held] as const,
    );
    // Someone who has left took none of the team's land with them.
    return [turn, new Map(counted.filter(([player]) => !sharesLand || campaign.players.peek(player, 'team')))];
  });
}

/** Nothing, if the lead is shared. */
function leaderOf(holdings: Map<Player, Holding>, sideOf: SideOf): string | undefined {
  const behind = (a: Holding, b: Holding): number =>
    (b.score ?? 0) - (a.score ?? 0) || b.value - a.value || b.territories - a.territories;
  const [first, second] = [...groupBy([...holdings], ([player]) => sideOf(player))]
    .map(([name, members]) => ({
      name,
      score: rounded(sum(members.map(([, { score }]) => score ?? 0))),
      value: rounded(sum(members.map(([, { value }]) => value))),
      territories: sum(members.map(([, { territories }]) => territories)),
    }))
    .sort(behind);
  return first && (!second || behind(first, second)) ? first.name : undefined;
}

function leadFigures(turns: Turns, sideOf: SideOf): (string | undefined)[] {
  const leads = turns.flatMap(([turn, holdings]) => {
    const name = leaderOf(holdings, sideOf);
    return name === undefined ? [] : [{ turn, name }];
  });
  if (!leads.length) return [];
  const changes = leads.filter(({ name }, i) => i && name !== leads[i - 1]?.name);
  const takers = list(changes.map(({ name, turn }) => `to ${name} in turn ${turn}`));
  const longest = best(tally(leads.map(({ name }) => name)), 1);
  return [
    changes.length
      ? `The lead changed hands ${changes[1] ? `${changes.length} times` : 'once'}: ${takers}.`
      : 'The lead never changed hands.',
    longest && `Longest in the lead: ${longest.names}, for ${count(longest.score, 'turn')}.`,
  ];
}

/** Joining and retiring are no rise or fall, so a player counts only if both turns have them. */
function swingFigures(turns: Turns, sideOf: SideOf): (string | undefined)[] {
  const swings = turns.flatMap(([turn, now], i) => {
    const [previous, before] = turns[i - 1] ?? [];
    if (!before || previous !== turn - 1) return [];
    const stayed = [...now.keys()].filter((player) => before.has(player));
    const gain = (player: Player): number => (now.get(player)?.value ?? 0) - (before.get(player)?.value ?? 0);
    return [...groupBy(stayed, sideOf)].map(([name, members]): [string, number] => [
      `${name} in turn ${turn}`,
      rounded(sum(members.map(gain))),
    ]);
  });
  const rise = best(swings, Number.MIN_VALUE);
  const fall = best(
    swings.map(([name, gain]) => [name, -gain]),
    Number.MIN_VALUE,
  );
  return [
    rise && `Greatest rise: ${rise.score} in Value, by ${rise.names}.`,
    fall && `Greatest fall: ${fall.score} in Value, by ${fall.names}.`,
  ];
}

/** The campaign in figures, from the records on Battles and Turn History. What they cannot show is left out. */
export function storyOf(campaign: OpenCampaign, start?: OpenCampaign): string[] {
  const { battles } = campaign;
  const sides = sidesOf(campaign);
  const names = new Map(sides.flatMap(({ name, players }) => players.map((player) => [player, name] as const)));
  const sideOf: SideOf = (player) => names.get(player) ?? player.name;
  const [games, turns] = [gamesOf(campaign, sideOf), turnsOf(campaign)];
  const unplayed = battles.rows.filter(
    (battle) => battles.peek(battle, 'verdict') === 'No game' && !wasTypedTwice(battles, battle),
  ).length;
  return [
    `${count(campaign.turn - 1, 'turn')} and ${count(games.length, 'game')} were played.`,
    unplayed > 0 && `${count(unplayed, 'battle')} ended with no game.`,
    ...gameFigures(
      games,
      sides.map(({ name }) => name),
    ),
    ...leadFigures(countedOnce(campaign, turns, sideOf), sideOf),
    ...swingFigures(countedOnce(campaign, [...startOf(campaign, start), ...turns], sideOf), sideOf),
  ].filter((line): line is string => !!line);
}
