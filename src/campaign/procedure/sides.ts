import { groupBy, sum } from '../../tables/collections.js';
import { attempt } from '../../tables/problem.js';
import { narrowFold, sortKey } from '../../tables/spelling.js';
import { playersInRow } from '../battle-records.js';
import { openBattles } from '../battles.js';
import { amountHeld, scoreCounter } from '../counters.js';
import type { OpenCampaign } from '../open-campaign.js';
import { type Battle, type Player, ROLES, type Role, type Sides } from '../schema/tables.js';
import { contenders, rounded, totalsOf } from './totals.js';

/** A team, or a player who is in none. Sides rank and win. */
export interface Side {
  name: string;
  isTeam: boolean;
  players: Player[];
  value: number;
  territories: number;
  /** Its figure in the setting Score, which is its Value unless that names a counter. */
  score: number;
  /** Sides that are level share one. */
  rank: number;
}

/** Best first, and level ones in name order. Retired players and non-players are on no side. */
export function sidesOf(campaign: OpenCampaign): Side[] {
  const { players } = campaign;
  const active = contenders(campaign);
  const counter = scoreCounter(campaign);
  // A team has no row of its own to say whether Maße and Masse are one, so they are two.
  const sides = [...groupBy(active, (player) => narrowFold(players.peek(player, 'team') ?? '') || player).values()].map(
    (members): Side => {
      const [first] = members as [Player];
      const team = players.peek(first, 'team');
      // Where the team holds the land, each of its players has all of it.
      const holders = groupBy(members, (player) => attempt(() => campaign.holderFor(player)));
      const totals = [...holders.values()].map(([player]) => totalsOf(campaign, player as Player));
      const value = rounded(sum(totals.map((total) => total.value ?? 0)));
      const territories = sum(totals.map((total) => total.territories ?? 0));
      const scorers = counter?.heldBy === 'Team' ? [first] : members;
      const score = counter ? rounded(sum(scorers.map((player) => amountHeld(campaign, counter, player)))) : value;
      return { name: team || first.name, isTeam: !!team, players: members, value, territories, score, rank: 0 };
    },
  );
  const behind = (a: Side, b: Side): number => b.score - a.score || b.value - a.value || b.territories - a.territories;
  sides.sort((a, b) => behind(a, b) || (sortKey(a.name) < sortKey(b.name) ? -1 : 1));
  for (const side of sides) side.rank = 1 + sides.findIndex((other) => !behind(other, side));
  return sides;
}

/** With no land, no forces on the map and no open battle. */
export function isOut(campaign: OpenCampaign, player: Player): boolean {
  const { battles } = campaign;
  const { territories, strength } = totalsOf(campaign, player);
  if (territories !== 0 || strength !== 0) return false;
  return !openBattles(battles).some((battle) => fightsIn(campaign, player, battle));
}

/** Who is to fight an open battle. If it cannot be fought, whoever its row names. */
export function playersOf(campaign: OpenCampaign, battle: Battle): Sides {
  const inRow = (role: Role): Player[] => playersInRow(campaign.battles, battle, role);
  return (
    attempt(() => campaign.ruleset.sides(campaign, battle)) ?? {
      attacker: inRow('attacker'),
      defender: inRow('defender'),
    }
  );
}

export function sideOf(sides: Sides, player: Player | undefined): Role | undefined {
  return ROLES.find((role) => sides[role].some((other) => other === player));
}

export function fightsIn(campaign: OpenCampaign, player: Player, battle: Battle): boolean {
  return !!sideOf(playersOf(campaign, battle), player);
}

/** Whether the sides have become friends, so that there is no game to play. */
export function areFriends({ friendly }: OpenCampaign, { attacker, defender, freeForAll }: Sides): boolean {
  return !freeForAll && attacker.some((one) => defender.some((other) => friendly(one, other)));
}
