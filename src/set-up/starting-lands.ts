import type { Chance } from '../campaign/chance.js';
import { landmasses, subgraph } from '../campaign/graph.js';
import { isPassable } from '../campaign/land.js';
import type { OpenCampaign } from '../campaign/open-campaign.js';
import { neighbourIndexes } from '../campaign/places.js';
import type { Territory } from '../campaign/tables.js';
import { refuseOutright } from '../tables/problem.js';
import { homelands } from './homelands.js';

/** With less than this, players would start with less land than usual. */
export const LEAST_ROOM_EACH = 6;

/**
 * Each player's first territories, on the largest landmass that can be crossed. They keep off `reserved` land, or as
 * much of the start of it as leaves them room.
 */
export function startingLands(
  campaign: OpenCampaign,
  chance: Chance,
  reserved: readonly Territory[] = [],
): Territory[][] {
  const keptOff = new Set(reserved);
  const open = campaign.territories.listed.filter((territory) => isPassable(territory) && !keptOff.has(territory));
  const graph = neighbourIndexes(campaign, open);
  const [mainland = []] = landmasses(graph);
  const players = campaign.players.listed.length;
  if (reserved.length && mainland.length < LEAST_ROOM_EACH * players)
    return startingLands(campaign, chance, reserved.slice(0, Math.floor(0.9 * reserved.length)));
  if (mainland.length < players)
    refuseOutright(
      `Only ${mainland.length} territories are joined by borders, which is too few for ${players} players. Add more.`,
    );
  return homelands(chance, subgraph(graph, mainland), players).map((land) =>
    land.map((i) => open[mainland[i] as number] as Territory),
  );
}
