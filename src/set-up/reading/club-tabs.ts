// Finds the map, the armies and the players among a club's tabs.

import type { Book } from '../../tables/cell.js';
import { attempt, refuseOutright } from '../../tables/problem.js';
import { list } from '../../tables/words.js';
import { blocksOf, textAt } from './blocks.js';
import { tableIn } from './club-table.js';
import { shareOf } from './columns.js';
import { type Block, factsIn, findMap, nameOfBlock, readPlaces, rollOfPlaces } from './find-map.js';
import type { Found, Places } from './found.js';
import { Inquiry } from './inquiry.js';
import type { Hints } from './map-columns.js';
import { armiesIn, playersIn, takesArmies } from './other-tables.js';
import { rollOf } from './roll.js';
import { meansNone } from './vocabulary.js';

export interface ClubTabs {
  map: Places;
  armies: Found[];
  players: Found[];
}

/** Territories that only the second table has are added. */
function merge(map: Places, more: Places): void {
  const roll = rollOfPlaces(map.places);
  for (const place of more.places) {
    const known = roll.find(place.name);
    if (!known) map.places.push(place);
    else {
      Object.assign(known.entries, place.entries);
      known.own = new Map([...place.own, ...known.own]);
      known.borders.push(...place.borders);
      known.marked.push(...place.marked);
      known.codes.push(...place.codes);
      known.point ??= place.point;
    }
  }
  map.growsNorth ||= more.growsNorth;
}

function ownersOn({ places }: Places): string[] {
  return places.flatMap(({ entries: { owner } }) => (owner && !meansNone(textAt(owner)) ? [textAt(owner)] : []));
}

/** `mapOnly` leaves armies and players to a new campaign. */
export function readTabs(
  book: Book,
  tabs: readonly string[],
  given: Hints,
  inquiry: Inquiry,
  mapOnly = false,
): ClubTabs {
  const blocks = tabs.flatMap((tab) => blocksOf(book, tab));
  const main = findMap(blocks, given, inquiry);
  const map = main && readPlaces(main, given, inquiry);
  if (!map?.places.length)
    refuseOutright('There is no map here. Put your territories on a tab, with a row for each, and try again.');
  const found: ClubTabs = { map, armies: [], players: [] };
  const hintsNow = (): Hints => {
    const territories = rollOfPlaces(found.map.places);
    const players = rollOf([...ownersOn(found.map), ...found.players.map(({ name }) => name)]);
    return {
      ...given,
      isTerritory: (name) => !!territories.find(name),
      isPlayer: (name) => given.isPlayer(name) || !!players.find(name),
    };
  };
  const tableOf = (block: Block, hints: Hints, asking: Inquiry): ReturnType<typeof tableIn> =>
    tableIn(block, asking, (text) => !!hints.isTerritory?.(text) || hints.isPlayer(text));

  const asArmies = (block: Block, hints: Hints, asking: Inquiry): Found[] | undefined =>
    armiesIn(tableOf(block, hints, asking), hints, asking);
  const asPlayers = (block: Block, hints: Hints, asking: Inquiry): Found[] | undefined =>
    playersIn(tableOf(block, hints, asking), hints, asking);
  const addsToMap = (block: Block, hints: Hints): boolean => {
    const [more, facts] = [attempt(() => readPlaces(block, hints, new Inquiry())), factsIn(found.map)];
    if (!more || (more.form !== 'borders' && asArmies(block, hints, new Inquiry()))) return false;
    const names = more.places.map(({ name }) => name);
    return (
      shareOf(names, (name) => hints.isTerritory?.(name)) >= 0.6 &&
      new Set(names).size === names.length &&
      (more.form !== 'rows' || more.places[0]?.at.column === more.places[0]?.at.line.texts.findIndex(Boolean)) &&
      ![...factsIn(more)].some((fact) => facts.has(fact))
    );
  };

  // Each table is tried in silence first, so that nothing is asked or told of one that is left out.
  const steps: ((block: Block, hints: Hints) => unknown)[] = [
    (block, hints) => addsToMap(block, hints) && [merge(found.map, readPlaces(block, hints, inquiry))],
    (block, hints) => {
      const isWanted = !mapOnly && !found.armies.length && takesArmies(given.ruleset);
      const armies = isWanted && asArmies(block, hints, new Inquiry()) && asArmies(block, hints, inquiry);
      return armies && Object.assign(found, { armies });
    },
    (block, hints) => {
      const isWanted = !mapOnly && !found.players.length;
      const players = isWanted && asPlayers(block, hints, new Inquiry()) && asPlayers(block, hints, inquiry);
      return players && Object.assign(found, { players });
    },
  ];
  const unused = steps.reduce(
    (left, step) => left.filter((block) => !step(block, hintsNow())),
    blocks.filter((block) => block !== main),
  );
  if (unused.length) {
    const takes = takesArmies(given.ruleset) ? 'the map, armies and players' : 'the map and players';
    const names = unused.map((block) => nameOfBlock(block, blocks));
    inquiry.leftOut.push(
      `${list(names, 'and', 30)}: ${mapOnly ? 'only the map is' : `in ${given.ruleset.name}, only ${takes} are`} read, from one table each.`,
    );
  }
  return found;
}
