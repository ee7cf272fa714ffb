// The view's players: all that is shown about each.

import { hasOffered } from '../actions/alliances.js';
import { mayOrder } from '../actions/common/sealing.js';
import type { Context } from '../actions/core/action.js';
import { areTeamMates, type OpenCampaign } from '../campaign/open-campaign.js';
import { isOut } from '../campaign/procedure/sides.js';
import { bookOf } from '../campaign/procedure/start.js';
import { activePlayers, namedTerritories, totalsOf } from '../campaign/procedure/totals.js';
import type { Player } from '../campaign/schema/tables.js';
import { addTo } from '../tables/collections.js';
import { Draft } from '../tables/draft.js';
import { attempt } from '../tables/problem.js';
import { count } from '../tables/words.js';
import { playerColours } from './scene.js';
import { countersOf, heldText } from './standings.js';

export interface PlayerView {
  name: string;
  colour: string;
  team: string;
  army?: string;
  /** Why they are not waited for. */
  absent?: 'Non-player' | 'Away';
  /** With no land and no forces. */
  out: boolean;
  /** Short phrases, such as "3 territories" and "12 gold to spend". Every face shows them all. */
  facts: string[];
  /** Where their forces stand. */
  forces: string[];
  /** How they stand with the player who is looking. Missing for that player, and for the organiser. */
  alliance?: 'team-mate' | 'ally' | 'offered to you' | 'offered by you' | 'none';
}

/** To show something new about a player, add it here. */
function factsOf(campaign: OpenCampaign, player: Player): string[] {
  const { territories, strength, banners, told } = totalsOf(campaign, player);
  return [
    ...countersOf(campaign, player).map((held) => `${heldText(held)}${held.heldBy === 'Team' ? ' (team)' : ''}`),
    banners !== undefined && count(banners, 'banner'),
    strength !== undefined && `strength ${strength}`,
    territories !== undefined && count(territories, 'territory', 'territories'),
    told,
  ].filter((fact): fact is string => !!fact);
}

/** Whether a player who has no order yet could give any. So Orders need not be read. A bad cell leaves it in doubt. */
export function hasForcesToOrder(campaign: OpenCampaign, player: Player): boolean {
  const unordered: OpenCampaign = Object.create(campaign, {
    orders: { value: new Draft(bookOf({}), campaign.draft.schema).table('orders') },
  });
  return attempt(() => mayOrder(unordered, player)) !== false;
}

function whereForcesAre(campaign: OpenCampaign): Map<Player, string[]> {
  const found = new Map<Player, string[]>();
  for (const territory of namedTerritories(campaign, false)) {
    const { banners = [], points } = attempt(() => campaign.ruleset.mapMarks?.(campaign, territory)) ?? {};
    const owner = campaign.territories.peek(territory, 'owner');
    if (owner && points) addTo(found, owner, `${count(points, 'point')} at ${territory.name}`);
    for (const { name, player, note } of banners)
      addTo(found, player, `${name}${note ? ` (${note})` : ''} at ${territory.name}`);
  }
  return found;
}

function forcesOf(campaign: OpenCampaign, player: Player, places: readonly string[]): string[] {
  const away = (totalsOf(campaign, player).banners ?? 0) - places.length;
  return [
    ...places,
    ...(away > 0 ? [`${count(away, 'banner')} off the map`] : []),
    ...(places.length && !hasForcesToOrder(campaign, player) ? ['None is free to take an order'] : []),
  ];
}

function allianceWith(campaign: OpenCampaign, player: Player, other: Player): PlayerView['alliance'] {
  if (other === player) return undefined;
  if (areTeamMates(player, other)) return 'team-mate';
  if (campaign.friendly(player, other)) return 'ally';
  if (hasOffered(campaign, other, player)) return 'offered to you';
  return hasOffered(campaign, player, other) ? 'offered by you' : 'none';
}

export function playersView({ campaign, player: reader }: Context): PlayerView[] {
  const { players } = campaign;
  const [colours, places] = [playerColours(campaign), whereForcesAre(campaign)];
  return activePlayers(campaign).map((player) => ({
    name: player.name,
    colour: colours.get(player) as string,
    team: players.peek(player, 'team') ?? '',
    army: players.peek(player, 'army') || undefined,
    absent: players.peek(player, 'nonPlayer') ? 'Non-player' : players.peek(player, 'away') ? 'Away' : undefined,
    out: !!attempt(() => isOut(campaign, player)),
    facts: factsOf(campaign, player),
    // A player has the map for the others' forces.
    forces: !reader || reader === player ? forcesOf(campaign, player, places.get(player) ?? []) : [],
    alliance: reader && attempt(() => allianceWith(campaign, reader, player)),
  }));
}
