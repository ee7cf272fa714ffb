import { battleName, openBattles } from '../campaign/battles.js';
import { spareColour } from '../campaign/colours.js';
import type { Mark, Marks, Occupation } from '../campaign/marks.js';
import type { OpenCampaign } from '../campaign/open-campaign.js';
import { namedTerritories, neighbourIndexes } from '../campaign/places.js';
import type { GridKind } from '../campaign/settings.js';
import type { Player } from '../campaign/tables.js';
import { namedPlayers } from '../campaign/totals.js';
import { groupBy } from '../tables/collections.js';
import { attempt } from '../tables/problem.js';
import { delayOf } from './delay.js';
import { positionsFor } from './positions.js';

/** The campaign's map as plain data, for whatever draws it. Players and places are given by their indexes. */
export interface Scene {
  title: string;
  turn: number;
  /** If not None, every place has a whole-number position of its own on this grid. */
  grid: GridKind;
  /** Whether the ruleset has banners, or keeps points in territories instead. */
  hasBanners: boolean;
  players: { name: string; colour: string; retired: boolean; letter?: string }[];
  marks: readonly Mark[];
  occupation?: Occupation;
  places: Place[];
}

/** For readers of the JSON, a place also has a field under the ruleset's own key for each mark, and for its occupier. */
export interface Place {
  name: string;
  /** From X and Y or, without them, worked out from the borders. Y grows downward. */
  x: number;
  y: number;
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
  const taken = players.flatMap((player) => campaign.players.peek(player, 'colour') ?? []);
  return new Map(
    players.map((player) => {
      const own = campaign.players.peek(player, 'colour');
      if (!own) taken.push(spareColour(taken));
      return [player, own ?? (taken[taken.length - 1] as string)];
    }),
  );
}

export function campaignName({ settings, draft }: OpenCampaign): string {
  return attempt(() => settings.name) || draft.book.name();
}

/** A bad cell spoils only its own place, so there is always a map. */
export function sceneOf(campaign: OpenCampaign, rows = namedTerritories(campaign, false)): Scene {
  const { battles, ruleset, territories } = campaign;
  const { marks = [], occupation } = ruleset;
  const colours = playerColours(campaign);
  const indexes = new Map<Player | null | undefined, number>([...colours.keys()].map((player, i) => [player, i]));
  const fights = groupBy(attempt(() => openBattles(battles)) ?? [], (battle) => battles.peek(battle, 'territory'));
  const given = rows.map((territory) => {
    const x = territories.peek(territory, 'x');
    const y = territories.peek(territory, 'y');
    return typeof x === 'number' && typeof y === 'number' ? { x, y } : undefined;
  });
  const { points, onGrid } = positionsFor(given, () => neighbourIndexes(campaign, rows));

  const places = rows.map((territory, i): Place => {
    const shown = territories.fault(territory, 'owner')
      ? undefined
      : attempt((): Marks => ruleset.mapMarks?.(campaign, territory) ?? {});
    const occupier = indexes.get(shown?.occupier);
    const open = fights.get(territory) ?? [];
    const late = open.flatMap((battle) => {
      const turns = delayOf(campaign, battle);
      return turns === undefined ? [] : [{ battle: battleName(battles, battle), turns }];
    });
    return {
      ...shown?.has,
      ...(occupation && { [occupation.key]: occupier }),
      name: territory.name,
      x: points[i]?.x ?? 0,
      y: points[i]?.y ?? 0,
      owner: indexes.get(territories.peek(territory, 'owner')),
      occupier,
      letter: shown?.letter,
      marks: marks.map(({ key }) => key).filter((key) => shown?.has?.[key]),
      points: shown?.points,
      banners: (shown?.banners ?? []).map(({ name, player, note }) => ({
        name,
        note,
        player: indexes.get(player) ?? 0,
      })),
      battles: open.map((battle) => battleName(battles, battle)),
      ...(late.length > 0 && { late: late.sort((a, b) => b.turns - a.turns) }),
      unreadable: !shown,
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
  };
}
