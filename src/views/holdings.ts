import { groupBy } from '../tables/collections.js';
import { byName, holderOf, isClosed } from './place.js';
import type { Place } from './scene.js';

/** One group of a board's cards. */
export interface Holding {
  holder: number | 'Unclaimed' | 'Impassable';
  /** Places, by their indexes. */
  members: number[];
}

export function holdingOf(place: Place): Holding['holder'] {
  return isClosed(place) ? 'Impassable' : (holderOf(place) ?? 'Unclaimed');
}

/** Each player's places, then those that are no one's. A marked place, such as a Home, leads its group. */
export function holdingsOf(places: readonly Place[]): Holding[] {
  const at = (i: number): Place => places[i] as Place;
  const rank = ({ holder }: Holding): number =>
    typeof holder === 'number' ? holder : holder === 'Unclaimed' ? 1e9 : 2e9;
  const inOrder = [...places.keys()].sort((a, b) => at(b).marks.length - at(a).marks.length || byName(at(a), at(b)));
  return [...groupBy(inOrder, (i) => holdingOf(at(i)))]
    .map(([holder, members]) => ({ holder, members }))
    .sort((a, b) => rank(a) - rank(b));
}
