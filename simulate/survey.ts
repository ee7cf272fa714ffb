import { isPassable } from '../src/campaign/land.js';
import type { OpenCampaign } from '../src/campaign/open-campaign.js';
import { isOut } from '../src/campaign/procedure/sides.js';
import type { Player, Territory } from '../src/campaign/schema/tables.js';
import { groupBy, sum } from '../src/tables/collections.js';

/** How the map stands between turns. */
export interface Survey {
  /** The share of the passable territories that the largest realm holds. */
  largestShare: number;
  /** Missing where no forces stand on the map. */
  forces?: number;
  realmsTouch: boolean;
  /** The players who are not out. */
  playing: string[];
}

export function survey(campaign: OpenCampaign): Survey {
  const { ruleset, players, territories } = campaign;
  const holder = (territory: Territory): Player | null =>
    ruleset.holder ? ruleset.holder(territory) : (campaign.playersOf(territory.owner)[0] ?? null);
  const land = territories.rows.filter(isPassable);
  const realms = groupBy(land.filter(holder), holder);
  const strengths = players.rows.flatMap((player) => ruleset.forces?.(campaign, player).strength ?? []);
  return {
    largestShare: Math.max(0, ...[...realms.values()].map(({ length }) => length)) / land.length,
    forces: strengths.length ? sum(strengths) : undefined,
    realmsTouch: land.some((here) =>
      campaign.neighbours(here).some((next) => campaign.enemies(holder(here), holder(next))),
    ),
    playing: players.rows.filter((player) => !isOut(campaign, player)).map(({ name }) => name),
  };
}
