import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Every choice in a random campaign comes from here, so that its seed is enough to play it again. */
export function chanceFrom(seed) {
  const source = xoroshiro128plus(seed);
  const between = (least, most) => uniformInt(source, least, most);
  return {
    between,
    percent: (share) => between(1, 100) <= share,
    pick: (items) => (items.length ? items[between(0, items.length - 1)] : undefined),
    shuffle: (items) =>
      items
        .map((item) => ({ item, place: between(0, 1e9) }))
        .sort((a, b) => a.place - b.place)
        .map(({ item }) => item),
  };
}
