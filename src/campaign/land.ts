import { unique } from '../tables/collections.js';
import { type Phrase, phrase } from '../tables/phrase.js';
import { tidy } from '../tables/spelling.js';
import type { Table } from '../tables/table.js';
import { shorten } from '../tables/words.js';
import type { Campaign } from './campaign.js';
import { type Battle, OR_CANCEL, type Player, type Sides, type Territory } from './schema/tables.js';

export function isPassable({ terrain }: Territory): boolean {
  return terrain !== 'Impassable';
}

type Held<R extends Territory> = { territories: Table<R> } & Pick<Campaign, 'holderFor'>;

/** A player's territories, or their team's, in name order. Impassable land counts for no one, whatever its Owner cell says. */
export function landOf<R extends Territory>(campaign: Held<R>, player: Player): R[] {
  return campaign.territories.byName(tallyLand(campaign, player));
}

/** The same in no set order, for counting. */
export function tallyLand<R extends Territory>({ territories, holderFor }: Held<R>, player: Player): R[] {
  return territories.tally('owner', holderFor(player) as R['owner'] & object, isPassable);
}

/** The land of several players, with a team's counted once. */
export function landOfSide<R extends Territory>(campaign: Held<R>, players: readonly Player[]): R[] {
  return unique(players.flatMap((player) => tallyLand(campaign, player)));
}

/** From fewest territories to most, and then by name. */
export function smallestFirst<P extends Player, R extends Territory>(
  campaign: Held<R> & { players: Table<P> },
  players: Iterable<P>,
): P[] {
  return campaign.players
    .byName(players)
    .map((player) => ({ player, size: tallyLand(campaign, player).length }))
    .sort((a, b) => a.size - b.size)
    .map(({ player }) => player);
}

/** Why no force may go for a territory, if it is Impassable. */
export function objectionToGround(territory: Territory): string | undefined {
  return isPassable(territory) ? undefined : `${territory.name} is Impassable.`;
}

/** "Cross (Forest)", for those who lay out the table. */
export function withTerrain(territories: Table<Territory>, territory: Territory): string {
  const terrain = territories.peek(territory, 'terrain') ?? 'Plains';
  return terrain === 'Plains' ? territory.name : `${territory.name} (${terrain})`;
}

const MOST_SPECIALS_TOLD = 8;
const LONGEST_SPECIAL = 200;

/** What the special territories that a game's players hold give them, with a space before each. */
export function specialsHeld(campaign: Pick<Campaign, 'specialsOf'>, { attacker, defender }: Sides): Phrase {
  return [...attacker, ...defender].flatMap((player) => {
    const held = campaign.specialsOf(player);
    const more = held.length - MOST_SPECIALS_TOLD;
    const told = held.slice(0, MOST_SPECIALS_TOLD).flatMap((territory) => {
      const gives = shorten(tidy(territory.special), LONGEST_SPECIAL).replace(/\.$/, '');
      return phrase` ${player} holds ${territory}: ${gives}.`;
    });
    return more > 0 ? phrase`${told} ${player} holds ${more} more that are special.` : told;
  });
}

export function requirePassable<B extends Battle & { territory: Territory }>(battles: Table<B>, battle: B): void {
  const objection = objectionToGround(battle.territory);
  if (objection) battles.refuse(battle, 'territory', `${objection} No battle is fought there. ${OR_CANCEL}`);
}

/** The borders crossed from the nearest of `starts` to each territory that can be reached over `isOpen` land. */
export function stepsFrom<R extends Territory>(
  campaign: { neighbours(place: R): readonly R[] },
  starts: readonly R[],
  isOpen: (place: R) => boolean,
): Map<R, number> {
  const steps = new Map(starts.map((start) => [start, 0]));
  for (const [place, sofar] of steps)
    for (const next of campaign.neighbours(place)) if (!steps.has(next) && isOpen(next)) steps.set(next, sofar + 1);
  return steps;
}
