import type { Problem } from '../tables/problem.js';
import type { Row, Schema } from '../tables/schema.js';
import type { Campaign } from './campaign.js';
import type { Mark, Marks, Occupation } from './marks.js';
import type { OlderAction } from './older-legs.js';
import type { OrderOptions } from './order-options.js';
import type { Results } from './orders.js';
import type { Chance } from './referee/chance.js';
import type { Leg } from './referee/referee.js';
import { houseTables } from './schema/house-tables.js';
import type { Start, Values } from './schema/sample-rows.js';
import type { Settings } from './schema/settings.js';
import type { CommonTables, Holder, Player, Role, Sides, Territory, Tries, Verdict } from './schema/tables.js';

/** A player's figures in the standings. */
export interface Forces {
  /** Missing where no forces stand on the map, and then no player is ever out. */
  strength?: number;
  banners?: number;
  /** Anything else that a line about the player should say. */
  told?: string;
  /** The ruleset's own figures, by the headers of their columns. */
  extras?: Record<string, number>;
}

/** A player's starting land, with their home first. */
export type Land<R = Territory> = readonly [home: R, ...others: R[]];

export interface ChoiceBeforeGame {
  role: Role;
  /** The Battles column that holds it. */
  key: string;
  options: readonly string[];
}

export interface Findings {
  problems: Problem[];
  warnings: Problem[];
}

/** What a new campaign is made from. `lands` are the players' or teams' starting lands, each with its home first. */
export interface Founding<R = Territory> {
  lands: readonly R[][];
  chance: Chance;
}

/** A kind of campaign. It only fills in cells, when a campaign is made. */
export interface Preset<T extends Schema = CommonTables, S extends Settings = Record<never, never>> {
  readonly name: string;
  /** One sentence for a club that is choosing. */
  readonly about: string;
  /** `rough` has ranges, forests and rivers, and `none` is territories with no places or borders. */
  readonly map?: 'rough' | 'none';
  /** How many territories a made map has for each player, if the usual number does not play well. */
  readonly territoriesEach?: number;
  /** It cannot be played without orders, though its ruleset can. */
  readonly needsOrders?: boolean;
  /** Settings by key, and rows by table key, that are the same on any map. */
  readonly settings?: Values;
  readonly rows?: Start['rows'];
  /** The players have their land and forces already. */
  fill?(campaign: Campaign<T, S>, founding: Founding<Row<T, 'territories'>>): void;
}

export function holdsByTeam(preset: Pick<Preset, 'settings'> | undefined): boolean {
  return preset?.settings?.landIsHeldBy === 'Teams';
}

/** A ruleset is a plain object. Its functions edit the campaign's rows, inside `referee.because`. */
export interface Ruleset<T extends Schema = CommonTables, S extends Settings = Record<never, never>> {
  readonly name: string;
  /** One sentence for someone who is choosing a ruleset. */
  readonly about: string;
  /** It suits a club of any game, so New Campaign offers it first. */
  readonly anyGame?: boolean;
  /** A game needs no order, so no one is kept waiting for them. */
  readonly ordersOptional?: boolean;
  /** Only for a ruleset in which players may arrange games among themselves. Attacker and Defender then name players. */
  readonly arranged?: {
    /** No game is booked in it. */
    isRestTurn(campaign: Campaign<T, S>): boolean;
    /** Whether the pages take sealed orders in this turn. It rests on nothing that is sealed. */
    takesOrders(campaign: Campaign<T, S>): boolean;
    /** What the attackers could play these defenders for. */
    stakes(campaign: Campaign<T, S>, sides: Record<Role, Row<T, 'players'>[]>): Row<T, 'territories'>[];
    /** Who of these is to play whom, each group's attacker first. A group of three is a free-for-all. */
    group(campaign: Campaign<T, S>, players: readonly Row<T, 'players'>[]): Row<T, 'players'>[][];
    /** Opens a group's game, which has still to be mustered. */
    open(campaign: Campaign<T, S>, group: readonly Row<T, 'players'>[]): Row<T, 'battles'>;
  };
  /** The steps of a turn for Start Here, up to End Turn, where a turn need not begin with orders. */
  readonly turnSteps?: readonly string[];
  /** For the players' handout: how a turn goes and what a game wins, as the settings now stand. */
  howItIsPlayed?(campaign: Campaign<T, S>): string[];
  /** The key of the setting for the size of an army, if one setting gives it. */
  readonly armySize?: string;
  readonly tables: T;
  readonly settings: S;
  /** The first is the one that people are offered. */
  readonly presets?: readonly Preset<T, S>[];
  /** The format that it came with, if later than 1. A campaign of it is in that format, whatever Format says. */
  readonly firstFormat?: number;
  /** In a campaign whose house rules change its columns, the ruleset as it was declared. */
  readonly declared?: Ruleset;
  sample(): Start;

  /** Who is to fight an open battle. Refuses if it cannot be fought as things stand. Reads no score. */
  sides(campaign: Campaign<T, S>, battle: Row<T, 'battles'>): Sides;
  /** Whether orders opened the battle. Without it, a row that has a briefing is taken for one that they did. */
  wasOpened?(campaign: Campaign<T, S>, battle: Row<T, 'battles'>): boolean;
  /** Records that an open battle was lawful as it opened, so that it is not tested for that again. */
  markOpened?(campaign: Campaign<T, S>, battle: Row<T, 'battles'>): void;
  /** Works out a typed battle's armies and briefing, as if orders had opened it. False if it cannot be done so. */
  muster?(campaign: Campaign<T, S>, battle: Row<T, 'battles'>): boolean;
  /** What each side of an open battle fields, such as "2250 points". Refuses as `sides` does. */
  fields?(campaign: Campaign<T, S>, battle: Row<T, 'battles'>): Record<Role, string>;
  /** What one side of an open battle has to choose before it is played. */
  choiceBeforeGame?(campaign: Campaign<T, S>, battle: Row<T, 'battles'>): ChoiceBeforeGame | undefined;
  /** Who a finished battle's scores say has won, if that does not depend on how the map stood. */
  victor?(campaign: Campaign<T, S>, battle: Row<T, 'battles'>): Verdict['victor'] | undefined;
  /** The sides that its scores give it, if they can change who is recorded on which. */
  recordedSides?(campaign: Campaign<T, S>, battle: Row<T, 'battles'>): Sides | undefined;
  /** The row is already marked Resolved. There is no verdict if no game took place. */
  resolve(campaign: Campaign<T, S>, battle: Row<T, 'battles'>): Verdict | undefined;
  /** The row is already marked Cancelled. It may be mistyped, so read it with `peek`. */
  cancel?(campaign: Campaign<T, S>, battle: Row<T, 'battles'>): void;

  /** The player whose order this is. */
  commander(campaign: Campaign<T, S>, order: Row<T, 'orders'>): Player | null;
  /** All that a player may still order, given the orders that wait. */
  orderOptions?(campaign: Campaign<T, S>, player: Row<T, 'players'>): OrderOptions;
  /** Whether `orderOptions` has any force, where that is much quicker to say. Every view asks it of every player. */
  hasOrderOptions?(campaign: Campaign<T, S>, player: Row<T, 'players'>): boolean;
  /** Refuses as `runOrders` would if these were all the orders. It asks and changes nothing. */
  checkOrders?(campaign: Campaign<T, S>, orders: readonly Row<T, 'orders'>[]): void;
  /** Refuses bad orders before it asks any question. The rows are marked Done afterwards. */
  runOrders(campaign: Campaign<T, S>, orders: readonly Row<T, 'orders'>[]): Results<Row<T, 'orders'>>;
  /** What Run Orders would still do this turn with no order waiting, in a sentence. */
  unordered?(campaign: Campaign<T, S>): string | undefined;
  /** No order waits, and any open battle is postponed. Turn moves on afterwards. */
  endTurn?(campaign: Campaign<T, S>): void;

  /** Brings what open battles' rows say up to date, after an action that may have changed the odds. */
  refresh?(campaign: Campaign<T, S>): void;

  /** Who has the use of a territory, where that may not be its Owner. */
  holder?(territory: Row<T, 'territories'>): Player | null;
  /** The Home or HQ of a player or team, whoever holds it. */
  homeOf?(campaign: Campaign<T, S>, holder: Holder): Territory | null;
  /** What a territory counts for, where that may not be its Value. */
  worth?(campaign: Campaign<T, S>, territory: Row<T, 'territories'>): number;
  /** Whether a territory is in no state to give its holder its Special. */
  isRuined?(territory: Row<T, 'territories'>): boolean;
  /** The club's word for what is in one of the ruleset's own counters, if that is not its name. */
  unitOf?(campaign: Campaign<T, S>, counter: string): string | undefined;
  /** The names of its grades of victory, for house rules to hang on. */
  gradeNames?(campaign: Campaign<T, S>): string[];
  /** Only for a ruleset with no forces on the map, where house rules may hand out land and Influence. */
  readonly freeLand?: {
    isAnywhereInReach(campaign: Campaign<T, S>): boolean;
    /** Why a territory cannot change hands now, if it cannot. */
    lockOn(campaign: Campaign<T, S>, territory: Row<T, 'territories'>): string | undefined;
    /** Gives a player tries at land that is unclaimed or a loser's. */
    giveTries(
      campaign: Campaign<T, S>,
      player: Row<T, 'players'>,
      more: number,
      losers: readonly Row<T, 'players'>[],
      tries: Tries,
    ): void;
  };
  /** False if the house rules make nothing of borders. */
  usesBorders?(campaign: Campaign<T, S>): boolean;

  /** Whether forces stand in a territory, or it is a home, so that it cannot be given to a new player. */
  isOccupied?(campaign: Campaign<T, S>, territory: Row<T, 'territories'>): boolean;
  /** Gives a new player the forces that go with their land. The first of it is their home. */
  enlist?(campaign: Campaign<T, S>, player: Row<T, 'players'>, land: Land<Row<T, 'territories'>>): void;
  /** Hands over or removes a player's forces. Their land follows afterwards. */
  retire?(campaign: Campaign<T, S>, leaver: Row<T, 'players'>, heir: Row<T, 'players'> | null): void;

  /** Mends whatever followed from a player's old name. */
  renamed?(campaign: Campaign<T, S>, player: Row<T, 'players'>, was: string): void;

  /** Gives a new map whatever its territories need. `lands` are the players' starting lands, each with its home first. */
  shapeLand?(campaign: Campaign<T, S>, lands: readonly Row<T, 'territories'>[][], chance: Chance): void;

  /** Fills in what an imported campaign lacks, and says what a club should know of that. */
  adopt?(campaign: Campaign<T, S>): string[];

  /** The marks that its territories can have, in the order in which they are shown. */
  readonly marks?: readonly Mark[];
  /** Needed if `mapMarks` ever gives an occupier. */
  readonly occupation?: Occupation;
  mapMarks?(campaign: Campaign<T, S>, territory: Row<T, 'territories'>): Marks;
  forces?(campaign: Campaign<T, S>, player: Row<T, 'players'>): Forces;
  /** For a ruleset that is older than format 2: what an action from then moved. */
  legsFromChanges?(campaign: Campaign<T, S>, action: OlderAction): Leg[];
  /** A player's letter in the map's legend. */
  letter?(campaign: Campaign<T, S>, player: Row<T, 'players'>): string;

  /** What Check Campaign should add to the faults of single cells. */
  check?(campaign: Campaign<T, S>): Findings;
}

/** Checks a ruleset against its own tables, and hands it to the shared procedure, which sees only the common ones. */
export function defineRuleset<T extends Schema & CommonTables, S extends Settings>(ruleset: Ruleset<T, S>): Ruleset {
  return { ...ruleset, tables: { ...ruleset.tables, ...houseTables(ruleset.settings) } } as unknown as Ruleset;
}
