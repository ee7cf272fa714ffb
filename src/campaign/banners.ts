import { LIMITS } from '../tables/limits.js';
import { refuse } from '../tables/problem.js';
import type { Table } from '../tables/table.js';
import { type Named, thousands } from '../tables/words.js';

/** Gives names such as "Red 3" that no banner has, for a player's new banners. */
export function bannerNamer<B extends Named>(banners: Table<B>, player: Named): () => string {
  const stem = player.name.slice(0, LIMITS.nameLength - 10);
  let serial = 0;
  return () => {
    if (banners.listed.length >= LIMITS.banners) {
      refuse(
        banners.tab,
        'A1',
        `There is no room for another banner: the most is ${thousands(LIMITS.banners)}. Delete the rows of some that are gone.`,
      );
    }
    do serial++;
    while (banners.find(`${stem} ${serial}`));
    return `${stem} ${serial}`;
  };
}
