// A club's tabs, as the rows of our tables.

import type { Ruleset } from '../campaign/ruleset.js';
import type { Values } from '../campaign/schema/sample-rows.js';
import type { GridKind } from '../campaign/schema/settings.js';
import { clubsName, isAmong, reservedSince } from '../history/upgrade/reserved.js';
import type { Book, Cell } from '../tables/cell.js';
import { unique } from '../tables/collections.js';
import { type Directory, Fault, score } from '../tables/kinds.js';
import { LIMITS } from '../tables/limits.js';
import type { Problem } from '../tables/problem.js';
import type { TableSpec } from '../tables/schema.js';
import { isSlipOf } from '../tables/spelling.js';
import { list } from '../tables/words.js';
import { type Army, armiesOnMap, nameArmies, onOwnLand, placeArmies, withPlayers } from './armies.js';
import { cellAt, problemAt, textAt } from './blocks.js';
import { readTabs } from './club-tabs.js';
import { armiesTable, type Found, importable, type Place, type Roll, rollOf, rollOfPlaces, sizeKey } from './found.js';
import { addPositionsAndBorders } from './geography.js';
import { type Inquiry, refuseAny } from './inquiry.js';
import { bordersOn, playersNamed, requireGoodNames } from './names.js';
import { meansNone } from './vocabulary.js';

/** These are names to match up, and no cells to copy. */
const MATCHED = ['name', 'owner', 'adjacent', 'player', 'territory'];

function copied(spec: TableSpec): string[] {
  return importable(spec)
    .map(([key]) => key)
    .filter((key) => !MATCHED.includes(key));
}

/**
 * Reads the columns `keys` of each row. A bad figure refuses. A word that we do not have, such as a terrain, is kept in a
 * column of the club's own.
 */
function valuesOf(
  rows: readonly Found[],
  spec: TableSpec,
  directory: Directory,
  inquiry: Inquiry,
  keys = copied(spec),
): Values[] {
  const values = rows.map(({ name }): Values => ({ name }));
  const problems: Problem[] = [];
  for (const [key, { header, kind }] of Object.entries(spec.columns).filter(([key]) => keys.includes(key))) {
    const strange: string[] = [];
    rows.forEach(({ entries: { [key]: at }, own }, i) => {
      if (!at) return;
      // A Value of "1.200" would pass for a fraction, and change the standings in silence.
      const value = (key === 'value' ? score() : kind).read(cellAt(at), directory);
      // A club's own word for a terrain or a colour stays as it is.
      const isWord = kind.input.type === 'option' || kind.input.type === 'text';
      if (!(value instanceof Fault))
        (values[i] as Values)[key] = isWord ? textAt(at) : kind.write(value, '', directory);
      else if (meansNone(textAt(at))) return;
      else if (kind.input.type === 'number') problems.push(problemAt(at, `${header} ${value.message}`, ''));
      else {
        own.set(header, at);
        strange.push(`"${textAt(at)}"`);
      }
    });
    if (strange.length)
      inquiry.leftOut.push(
        `${list(unique(strange))} as ${header}: unknown here, so kept in the column "${clubsName(header, [])}".`,
      );
  }
  refuseAny(problems);
  return values;
}

/** The club's own columns, headings first. One that could be taken for ours gains " (ours)". */
function ownColumnsOf(rows: readonly Found[], { sheet, columns }: TableSpec): Cell[][] {
  const headings = unique(rows.flatMap(({ own }) => [...own.keys()]));
  const ours = Object.values(columns).flatMap(({ header, also = [] }) => [header, ...also]);
  const reserved = [...ours, ...(reservedSince(1).columns[sheet.toLowerCase()] ?? [])];
  const clashes = (heading: string): boolean =>
    isAmong(heading, reserved) ||
    Object.values(columns).some(({ header, whenNeeded }) => whenNeeded && isSlipOf(heading, header));
  const cellsOf = ({ own }: Found): Cell[] =>
    headings.map((heading) => own.get(heading)).map((at) => (at ? cellAt(at) : ''));
  return [headings.map((heading) => (clashes(heading) ? clubsName(heading, headings) : heading)), ...rows.map(cellsOf)];
}

export interface ClubCampaign {
  grid: GridKind;
  /** These two are by the key of our table. */
  rows: { territories: Values[]; players: Values[]; banners: Values[] };
  own: Record<string, Cell[][]>;
}

/** With `players`, only the map is read, for a new campaign of theirs. */
export function readClub(
  book: Book,
  tabs: readonly string[],
  ruleset: Ruleset,
  inquiry: Inquiry,
  players?: readonly string[],
): ClubCampaign {
  const given = rollOf(players ?? []);
  const hints = { ruleset, isPlayer: (name: string): boolean => !!given.find(name), onlyThesePlayers: !!players };
  const { map, ...found } = readTabs(book, tabs, hints, inquiry);
  requireGoodNames(map.places, 'territories', LIMITS.territories);
  const borders = bordersOn(map, inquiry);
  requireGoodNames(map.places, 'territories', LIMITS.territories);

  const territories = rollOfPlaces(map.places);
  const placed = players ? [] : [...armiesOnMap(map.places), ...placeArmies(found.armies, territories, inquiry)];
  const owners = map.places.flatMap(({ entries }) => entries.owner ?? []);
  const leaders = placed.flatMap(({ entries }) => entries.player ?? []);
  const listed = players?.map((name): Found => ({ ...(map.places[0] as Place), name, entries: {}, own: new Map() }));
  const named = playersNamed(listed ?? found.players, [...owners, ...leaders], inquiry);
  if (!players) requireGoodNames(named.players, 'players', LIMITS.players);
  const rolls: Record<string, Roll<Found>> = { territories, players: named.roll };
  const directory: Directory = {
    sheetOf: (table) => table,
    namesOf: (table) => (rolls[table] as Roll<Found>).names,
    spell: (row) => (row as Found).name,
  };

  const { tables } = ruleset;
  const land = valuesOf(map.places, tables.territories, directory, inquiry);
  const grid = addPositionsAndBorders(map, land, borders, inquiry, !!players);
  for (const [i, { entries }] of map.places.entries())
    (land[i] as Values).owner = named.roll.at(entries.owner)?.name ?? '';

  const spec = armiesTable(ruleset);
  const armies = spec ? withPlayers(placed, named.roll, inquiry) : [];
  const key = sizeKey(spec ?? tables.territories) ?? '';
  for (const { entries } of placed) if (entries.size) entries[key] = entries.size;
  nameArmies(armies, inquiry);
  const standing = armies.map(([army]) => army);
  requireGoodNames(standing, 'armies', LIMITS.banners);
  const atHome = spec ? [] : onOwnLand(placed, named.roll, inquiry);
  if (atHome.length) {
    // Where forces are a figure in each territory, an army's size is added to that.
    const sizes = valuesOf(atHome, tables.territories, directory, inquiry, [key]);
    const rowOf = new Map(map.places.map((place, i) => [place, land[i]]));
    const isGiven = land.some((row) => row[key]);
    for (const [i, { place }] of isGiven ? [] : atHome.entries()) {
      const row = rowOf.get(place) as Values;
      row[key] = Number(row[key] ?? 0) + Number(sizes[i]?.[key] ?? 0);
    }
    const why = isGiven ? 'the map has its own points' : 'only their sizes count, as the points where they stand';
    inquiry.leftOut.push(`The armies ${list(atHome.filter(({ name }) => name))}: ${why}.`);
  }
  const banners = (spec ? valuesOf(standing, spec, directory, inquiry) : []).map((values, i) => {
    const [army, player] = armies[i] as [Army, Found];
    return { ...values, player: player.name, territory: army.place.name };
  });

  const people = valuesOf(named.players, tables.players, directory, inquiry);
  return {
    grid,
    rows: { territories: land, banners, players: people },
    own: {
      territories: ownColumnsOf(map.places, tables.territories),
      players: ownColumnsOf(named.players, tables.players),
      ...(spec && { banners: ownColumnsOf(standing, spec) }),
    },
  };
}
