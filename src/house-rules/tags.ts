// The club's own words for what a place or a game is.

import type { Campaign } from '../campaign/campaign.js';
import type { OpenCampaign } from '../campaign/open-campaign.js';
import type { LandFacts } from '../campaign/referee/question.js';
import type { Terrain, Territory } from '../campaign/schema/tables.js';
import { groupBy } from '../tables/collections.js';
import { attempt } from '../tables/problem.js';
import { fold, loose, tidy } from '../tables/spelling.js';
import { shorten } from '../tables/words.js';

export const SAFE = 'Safe';
export const SOURCE = 'Source';

/** One spelling for a tag in any letter case and spacing. */
export function tagKey(tag: string): string {
  return loose(tag) || fold(tag);
}

/** The items of a list. A comma parts them too, unless it is in a number or `isWhole` says that it is part of a name. */
export function itemsIn(text: string, isWhole: (item: string) => boolean = () => false): string[] {
  return text
    .split(/[;；\r\n]/)
    .flatMap((part) => (isWhole(tidy(part)) ? part : part.split(/[,，、](?!\d{3}\b)/)))
    .map(tidy)
    .filter(Boolean);
}

/** How many times a place has a tag: among its Tags, as its Terrain and as its name. */
export function timesTagged(place: Territory, tag: string): number {
  const wanted = tagKey(tag);
  return keysOf(place).filter((key) => key === wanted).length;
}

/** Rules test every territory's tags many times over. */
const known = new WeakMap<Territory, { tags: string; keys: string[] }>();

function keysOf(place: Territory): string[] {
  const { tags } = place;
  const found = known.get(place);
  if (found?.tags === tags) return found.keys;
  const keys = [...itemsIn(tags), place.terrain, place.name].map(tagKey);
  known.set(place, { tags, keys });
  return keys;
}

/** Only the Tags cell counts, so that a territory which is merely called Safe or Source is ordinary land. */
export function isMarked({ tags }: Territory, mark: typeof SAFE | typeof SOURCE): boolean {
  return !!tags && itemsIn(tags).some((tag) => tagKey(tag) === tagKey(mark));
}

/** The Tags of a territory, for showing. A bad cell has none. */
export function tagsShown({ territories }: Pick<Campaign, 'territories'>, place: Territory): string[] {
  return itemsIn(territories.peek(place, 'tags') ?? '');
}

const MOST_TAGS = 20;
const LONGEST_TAG = 50;

/** For showing, so a bad cell counts as the usual value. */
export function landFacts(
  campaign: OpenCampaign,
  territory: Territory,
): LandFacts & { terrain?: Exclude<Terrain, 'Plains'> } {
  const { ruleset, territories } = campaign;
  const terrain = territories.peek(territory, 'terrain') ?? 'Plains';
  const value = attempt(() => ruleset.worth?.(campaign, territory)) ?? territories.peek(territory, 'value') ?? 1;
  const tags = [...groupBy(tagsShown(campaign, territory), tagKey).values()]
    .slice(0, MOST_TAGS)
    .map((same) => shorten(same[0] as string, LONGEST_TAG) + (same[1] ? ` ×${same.length}` : ''));
  return { ...(terrain !== 'Plains' && { terrain }), ...(value !== 1 && { value }), ...(tags[0] && { tags }) };
}
