import type { OpenCampaign } from './open-campaign.js';
import type { Territory } from './tables.js';

/** In name order, so that sorting the sheet changes no picture; but that is slow, and positions make it needless. */
export function namedTerritories({ territories }: OpenCampaign, inOrder = true): Territory[] {
  const placed = (territory: Territory): boolean =>
    typeof territories.peek(territory, 'x') === 'number' && typeof territories.peek(territory, 'y') === 'number';
  return (!inOrder && territories.listed.every(placed) ? territories.listed : territories.rows).filter((territory) =>
    territories.label(territory),
  );
}

/** For each of `places`, its neighbours' indexes. */
export function neighbourIndexes(campaign: OpenCampaign, places: readonly Territory[]): number[][] {
  const indexes = new Map(places.map((territory, i) => [territory, i]));
  return places.map((territory) =>
    [...campaign.borders().readable(territory)].flatMap((other) => indexes.get(other) ?? []).sort((a, b) => a - b),
  );
}
