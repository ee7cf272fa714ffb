import { textOf } from '../tables/cell.js';
import type { Change, Entry } from '../tables/change.js';
import { attempt } from '../tables/problem.js';
import type { Table } from '../tables/table.js';
import type { Named } from '../tables/words.js';
import type { Player, Territory } from './tables.js';

/** Something that moved this turn, for an arrow on the map. */
export interface Movement {
  kind: 'move' | 'retreat';
  player: Player | null | undefined;
  /** From where it set out to where it ended. */
  path: (Territory | undefined)[];
}

interface Land {
  territories: Pick<Table<Territory>, 'find'>;
  battles: { find(name: string): { territory: Territory } | undefined };
}

export function changesTo(entry: Entry, sheet: string, column: string): Change[] {
  return entry.changes.filter((change) => change.sheet === sheet && change.column === column);
}

/** Where the battle that an action closed was fought. */
export function battlefieldOf({ battles }: Land, entry: Entry): Territory | undefined {
  const closed = changesTo(entry, 'Battles', 'Status').find(({ after }) => after !== 'Open');
  return closed && attempt(() => battles.find(closed.row)?.territory);
}

/** Banners' moves and retreats, from the Log. `routeOf` gives the territories that a banner was ordered through. */
export function bannerMovements<B extends Named & { player: Player }>(
  land: Land & { banners: Table<B> },
  entries: readonly Entry[],
  routeOf: (banner: B) => readonly Territory[],
): Movement[] {
  return entries.flatMap((entry) =>
    changesTo(entry, 'Banners', 'Territory').flatMap(({ row, before, after }): Movement[] => {
      const banner = land.banners.find(row);
      const [from, to] = [before, after].map((cell) => land.territories.find(textOf(cell)));
      if (!banner || !from || !to || from === to) return [];
      const battlefield = battlefieldOf(land, entry);
      const route = battlefield ? [] : routeOf(banner);
      const path = [from, ...route.slice(0, Math.max(0, route.indexOf(to))), to];
      return [
        {
          kind: battlefield && battlefield !== to ? 'retreat' : 'move',
          player: land.banners.peek(banner, 'player'),
          path,
        },
      ];
    }),
  );
}
