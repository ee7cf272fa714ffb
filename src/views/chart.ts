import type { OpenCampaign } from '../campaign/open-campaign.js';
import { namedTerritories, neighbourIndexes } from '../campaign/places.js';
import { namedPlayers } from '../campaign/totals.js';
import type { Entry } from '../tables/change.js';
import { type Scene, sceneOf } from './scene.js';

export interface Arrow {
  kind: 'move' | 'retreat';
  player?: number;
  /** Two or more places, from where it set out to where it ended. A withdrawal's two ends need not be neighbours. */
  path: number[];
}

/** A scene with what only the map picture shows. */
export interface Chart extends Scene {
  /** For each place, its neighbours. Every border is listed both ways. */
  neighbours: number[][];
  arrows: Arrow[];
}

/** `entries` are this turn's actions that stand, oldest first. */
export function chartOf(campaign: OpenCampaign, entries: readonly Entry[]): Chart {
  const territories = namedTerritories(campaign);
  const places = new Map<unknown, number>(territories.map((territory, i) => [territory, i]));
  const players = new Map<unknown, number>(namedPlayers(campaign).map((player, i) => [player, i]));
  const arrows = (campaign.ruleset.movements?.(campaign, entries) ?? [])
    .filter(({ path }) => path.every((territory) => places.has(territory)))
    .map(({ kind, player, path }) => ({
      kind,
      player: players.get(player),
      path: path.map((territory) => places.get(territory) as number),
    }));
  return { ...sceneOf(campaign, territories), neighbours: neighbourIndexes(campaign, territories), arrows };
}
