import { battleName, battleSides, delayOf, openBattles } from '../campaign/battles.js';
import type { Mark, Marks, Occupation } from '../campaign/marks.js';
import type { OpenCampaign } from '../campaign/open-campaign.js';
import { namedPlayers, namedTerritories, neighbourIndexes } from '../campaign/procedure/totals.js';
import { withSpareColours } from '../campaign/schema/colours.js';
import type { GridKind } from '../campaign/schema/settings.js';
import type { Battle, Holder, Player, Terrain, Territory } from '../campaign/schema/tables.js';
import { groupBy, once } from '../tables/collections.js';
import { attempt } from '../tables/problem.js';
import { tidy } from '../tables/spelling.js';
import { shorten } from '../tables/words.js';
import { positionsFor } from './positions.js';

const LONGEST_SPECIAL = 300;
/** Every action redraws the Map sheet, so a larger map is untangled only for its picture. */
const MOST_UNTANGLED = 300;

/** The campaign's map as plain data, for whatever draws it. Players and places are given by their indexes. */
export interface Scene {
  title: string;
  turn: number;
  /** If not None, every place has a whole-number position of its own on this grid. */
  grid: GridKind;
  /** Whether the ruleset has banners. If not, it has points in territories. */
  hasBanners: boolean;
  players: { name: string; colour: string; retired: boolean; letter?: string }[];
  marks: readonly Mark[];
  occupation?: Occupation;
  places: Place[];
  /** No territory has a position or a border, so the places' x and y mean nothing. */
  board?: boolean;
  /** Every open battle, on the map or not. */
  fixtures?: Fixture[];
}

export interface Fixture {
  name: string;
  /** "Red v Blue". */
  sides: string;
  /** Missing if it is fought for no territory. */
  place?: number;
  /** As in a place's `late`. */
  late?: number;
}

export type Ground = Exclude<Terrain, 'Plains'>;

/** For readers of the JSON, a place also has a field under the ruleset's own key for each mark, and for its occupier. */
export interface Place {
  name: string;
  /** From X and Y or, without them, worked out from the borders. Y grows downward. */
  x: number;
  y: number;
  /** Missing for Plains. */
  terrain?: Ground;
  /** What holding it gives. */
  special?: string;
  /** Missing if it is 1. */
  value?: number;
  /** Impassable land has none, whatever its cell says. */
  owner?: number;
  /** Who holds it, if not its owner. */
  occupier?: number;
  letter?: string;
  /** The keys of the marks that it has. */
  marks: string[];
  points?: number;
  banners: { name: string; player: number; note?: string }[];
  /** The names of its open battles. */
  battles: string[];
  /** Those of them that are late or postponed, the latest first. One postponed in its own turn is 0 turns late. */
  late?: { battle: string; turns: number }[];
  /** A cell that says what is here cannot be read. */
  unreadable?: boolean;
}

/** A player's own Colour, or a spare one. */
export function playerColours(campaign: OpenCampaign): Map<Player, string> {
  const players = namedPlayers(campaign);
  const colours = withSpareColours(players.map((player) => campaign.players.peek(player, 'colour')));
  return new Map(players.map((player, i) => [player, colours[i] as string]));
}

export function campaignName({ settings, draft }: OpenCampaign): string {
  return attempt(() => settings.name) || draft.book.name();
}

/** A place's optional fields. Usual values are left out, to make a large map's data smaller. */
function featuresOf({ territories }: OpenCampaign, territory: Territory): Pick<Place, 'terrain' | 'special' | 'value'> {
  const terrain = territories.peek(territory, 'terrain') ?? 'Plains';
  const special = territories.peek(territory, 'special');
  const value = territories.peek(territory, 'value') ?? 1;
  return {
    ...(terrain !== 'Plains' && { terrain }),
    ...(special && { special: shorten(tidy(special), LONGEST_SPECIAL) }),
    ...(value !== 1 && { value }),
  };
}

/** The marks of Impassable land: none, except for a banner that is stranded there. */
function asClosed({ has = {}, banners }: Marks): Marks {
  return { has: Object.fromEntries(Object.keys(has).map((key) => [key, false])), banners };
}

function fixturesOf(campaign: OpenCampaign, open: readonly Battle[], rows: readonly Territory[]): Fixture[] {
  const { battles } = campaign;
  const places = new Map<unknown, number>(open.length ? rows.map((territory, i) => [territory, i]) : []);
  return open.map((battle) => ({
    name: battleName(battles, battle),
    sides: battleSides(battles, battle),
    place: places.get(battles.peek(battle, 'territory')),
    late: delayOf(campaign, battle),
  }));
}

/** A bad cell spoils only its own place, so there is always a map. */
export function sceneOf(
  campaign: OpenCampaign,
  rows = namedTerritories(campaign, false),
  rough = rows.length > MOST_UNTANGLED,
): Scene {
  const { battles, ruleset, territories } = campaign;
  const { marks = [], occupation } = ruleset;
  const colours = playerColours(campaign);
  const indexes = new Map<Holder | null | undefined, number>([...colours.keys()].map((player, i) => [player, i]));
  const fixtures = fixturesOf(campaign, attempt(() => openBattles(battles)) ?? [], rows);
  const fights = groupBy(fixtures, ({ place }) => place);
  const given = rows.map((territory) => {
    const x = territories.peek(territory, 'x');
    const y = territories.peek(territory, 'y');
    return typeof x === 'number' && typeof y === 'number' ? { x, y } : undefined;
  });
  const graph = once(() => neighbourIndexes(campaign, rows));
  const { points, onGrid } = positionsFor(given, graph, rough);
  const board = rows.length > 0 && !given.some(Boolean) && graph().every((neighbours) => !neighbours.length);

  const places = rows.map((territory, i): Place => {
    const features = featuresOf(campaign, territory);
    const closed = features.terrain === 'Impassable';
    const read = territories.fault(territory, 'owner')
      ? undefined
      : attempt((): Marks => ruleset.mapMarks?.(campaign, territory) ?? {});
    const shown = read && closed ? asClosed(read) : read;
    const occupier = indexes.get(shown?.occupier);
    const banners = shown?.banners ?? [];
    const open = fights.get(i) ?? [];
    const late = open.flatMap(({ name, late: turns }) => (turns === undefined ? [] : [{ battle: name, turns }]));
    return {
      ...shown?.has,
      ...(occupation && { [occupation.key]: occupier }),
      name: territory.name,
      x: points[i]?.x ?? 0,
      y: points[i]?.y ?? 0,
      ...features,
      owner: closed ? undefined : indexes.get(territories.peek(territory, 'owner')),
      occupier,
      letter: shown?.letter,
      marks: marks.map(({ key }) => key).filter((key) => shown?.has?.[key]),
      points: shown?.points,
      banners: banners.map(({ name, player, note }) => ({ name, note, player: indexes.get(player) ?? 0 })),
      battles: open.map(({ name }) => name),
      ...(late.length > 0 && { late: late.sort((a, b) => b.turns - a.turns) }),
      unreadable: !shown || !!territories.fault(territory, 'terrain'),
    };
  });
  return {
    title: campaignName(campaign),
    turn: campaign.turn,
    grid: onGrid ? campaign.settings.grid : 'None',
    hasBanners: 'banners' in ruleset.tables,
    players: [...colours].map(([player, colour]) => ({
      name: player.name,
      colour,
      retired: !!campaign.players.peek(player, 'retired'),
      letter: ruleset.letter?.(campaign, player),
    })),
    marks,
    occupation,
    places,
    ...(board && { board }),
    fixtures,
  };
}
