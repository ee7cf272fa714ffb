import { pairs } from '../tables/collections.js';
import type { Campaign } from './campaign.js';
import type { Player } from './tables.js';

/** Every two of these banners that are enemies. */
export function enemyPairs<B extends { player: Player }>(
  campaign: Pick<Campaign, 'enemies'>,
  banners: readonly B[],
): [B, B][] {
  return pairs(banners).filter(([a, b]) => campaign.enemies(a.player, b.player));
}
