import { isScore } from '../campaign/battle-records.js';
import type { OpenCampaign } from '../campaign/open-campaign.js';
import type { Grids } from '../campaign/start.js';
import type { Column, TableSpec } from '../tables/schema.js';

/** From left to right. The scores that every game needs come last of the scores, so that they are beside the tick. */
const PARTS = ['name', 'who and where', 'extra', 'score', 'phone', 'kept', 'record'] as const;
type Part = (typeof PARTS)[number];

function partOfBattle({ keeper, holds, kind, required }: Column, score: boolean): Part {
  if (score) return required ? 'score' : 'extra';
  if (holds === 'record') return 'record';
  if (keeper === 'phone') return 'phone';
  // In some rulesets it is Marchwarden that says who fights.
  return !keeper || kind.input.type === 'name' ? 'who and where' : 'kept';
}

function partOfOrder({ keeper, holds, required, kind }: Column): Part {
  if (keeper) return holds === 'record' ? 'record' : 'kept';
  return required || 'tables' in kind.input ? 'who and where' : 'extra';
}

function reordered(grids: Grids, { sheet, columns }: TableSpec, partOf: (column: Column, key: string) => Part): Grids {
  const grid = grids[sheet] ?? [];
  const places = PARTS.flatMap((part) =>
    Object.entries(columns)
      .filter(([key, column]) => part === (key === 'name' ? 'name' : partOf(column, key)))
      .map(([, { header }]) => grid[0]?.indexOf(header) ?? -1),
  );
  return { [sheet]: grid.map((cells) => places.map((place) => cells[place] ?? '')) };
}

/** A new campaign's sheets, with what players type into Battles and Orders first, since a phone shows three columns. */
export function inPhoneOrder({ battles, orders }: OpenCampaign, grids: Grids): Grids {
  return {
    ...grids,
    ...reordered(grids, battles.spec, (column, key) => partOfBattle(column, isScore(battles, key))),
    ...reordered(grids, orders.spec, partOfOrder),
  };
}
