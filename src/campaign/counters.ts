// A club's counters, and those that its ruleset has already, such as Purse.

import type { Draft } from '../tables/draft.js';
import { whole } from '../tables/kinds.js';
import { attempt, Refusal } from '../tables/problem.js';
import { type Columns, optional, type Schema } from '../tables/schema.js';
import { keyword, nearest } from '../tables/spelling.js';
import type { Table } from '../tables/table.js';
import { list, type Named } from '../tables/words.js';
import type { Campaign } from './campaign.js';
import { EFFECTS, type HouseRow } from './schema/house-tables.js';
import { COMMON_SETTINGS, type SettingsSheet } from './schema/settings.js';
import type { Player } from './schema/tables.js';

type CounterRow = HouseRow<'counters'>;
type Counting = Pick<Campaign, 'counters' | 'players' | 'teams' | 'battles' | 'factions'>;

export interface Counter {
  name: string;
  heldBy: CounterRow['heldBy'];
  start: number;
  /** Its column on Players or Teams. */
  key: string;
  mayBeNegative: boolean;
  /** The ruleset has it already. */
  isBuiltIn?: boolean;
}

export const ARMY_POINTS: Counter = {
  name: 'Army points',
  heldBy: 'Game',
  start: 0,
  key: '',
  mayBeNegative: true,
  isBuiltIn: true,
};

/** A longer header is not looked at. */
const LONGEST_NAME = 50;
const PREFIX = 'counter ';
const OUR_WORDS = [
  ...EFFECTS,
  'Turn',
  'Value',
  'Territories held',
  'Friendly neighbours',
  'Steps from home',
  'Territories behind',
];

const keyOf = (name: string): string => PREFIX + keyword(name);

export const isCounterKey = (key: string): boolean => key.startsWith(PREFIX);

function hasHeader(columns: Columns, name: string): boolean {
  return Object.entries(columns).some(
    ([key, { header, also = [] }]) =>
      !key.startsWith(PREFIX) && [header, ...also].some((word) => keyword(word) === keyword(name)),
  );
}

/** Why a row of Counters cannot have its name, if there is a reason. */
function objectionToName(
  counters: Table<CounterRow>,
  row: CounterRow,
  { players, teams, battles }: Schema,
): string | undefined {
  const { name } = row;
  if (name.length > LONGEST_NAME || !/\p{L}/u.test(name) || name.includes(';'))
    return `A counter's name needs a letter, no semicolon, and at most ${LONGEST_NAME} characters.`;
  const first = counters.listed.find((other) => keyword(counters.label(other)) === keyword(name)) as CounterRow;
  if (first !== row) return `Row ${counters.rowNumber(first)} has the counter ${first.name} too. Clear one of them.`;
  const words = [...OUR_WORDS, ...(battles?.columns.attackerPoints ? [ARMY_POINTS.name] : [])];
  const isTaken =
    words.some((word) => keyword(word) === keyword(name)) ||
    [players, teams].some((spec) => hasHeader(spec?.columns ?? {}, name));
  return isTaken
    ? `Marchwarden uses the name ${name} already. Clear this row, or give the counter another name.`
    : undefined;
}

/** The columns that Players or Teams has for the club's counters. A row that cannot be read has none. */
export function counterColumns(draft: Draft, schema: Schema, holder: 'Player' | 'Team'): Columns {
  const counters = attempt(() => draft.table<CounterRow>('counters'));
  const rows = (counters?.listed ?? []).filter(
    (row) => counters?.label(row) && counters.peek(row, 'heldBy') === holder && !objectionToName(counters, row, schema),
  );
  const help = 'One of the counters on the Counters sheet. Blank means its Start.';
  return Object.fromEntries(
    rows.map(({ name }) => [keyOf(name), optional(name, whole(), help, { late: true, whenNeeded: true })]),
  );
}

function builtIn({ players, battles }: Counting): Counter[] {
  const held = Object.entries(players.spec.columns).flatMap(([key, { header, counter }]): Counter[] =>
    counter
      ? [{ name: header, heldBy: 'Player', start: 0, key, mayBeNegative: counter === 'signed', isBuiltIn: true }]
      : [],
  );
  return 'attackerPoints' in battles.spec.columns ? [...held, ARMY_POINTS] : held;
}

/** Refuses a mistake in the row. */
export function counterIn(campaign: Counting, row: CounterRow): Counter {
  const { counters, players, teams, battles } = campaign;
  const objection = objectionToName(counters, row, { players: players.spec, teams: teams.spec, battles: battles.spec });
  if (objection) counters.refuse(row, 'name', objection);
  const { name, heldBy, start } = row;
  if (start < 0 && heldBy !== 'Game') counters.refuse(row, 'start', `${name} cannot go below 0. Type 0 or more.`);
  return { name, heldBy, start, key: keyOf(name), mayBeNegative: heldBy === 'Game' };
}

/** The club's own that can be read, in the order of their rows. */
export function clubsCounters(campaign: Counting): Counter[] {
  return (attempt(() => campaign.counters.listed) ?? []).flatMap(
    (row) => attempt(() => counterIn(campaign, row)) ?? [],
  );
}

export function counterNames(campaign: Counting): string[] {
  const { counters } = campaign;
  return [
    ...counters.listed.map((row) => counters.label(row)).filter(Boolean),
    ...builtIn(campaign).map(({ name }) => name),
  ];
}

export function counterNamed(campaign: Counting, typed: string): Counter | undefined {
  const { counters } = campaign;
  const row = counters.listed.find((other) => keyword(counters.label(other)) === keyword(typed));
  return builtIn(campaign).find(({ name }) => keyword(name) === keyword(typed)) ?? (row && counterIn(campaign, row));
}

/** " Did you mean Glory?", if one of the words is near enough. */
export function didYouMean(typed: string, words: readonly string[]): string {
  const near = nearest(keyword(typed), words.map(keyword));
  return near.length
    ? ` Did you mean ${list(
        words.filter((word) => near.includes(keyword(word))),
        'or',
        3,
      )}?`
    : '';
}

type Keeper = Record<string, number | null>;

/** What a player has of a Player counter, or their team of a Team counter. */
export function amountHeld({ factions }: Counting, { heldBy, key, start }: Counter, player: Player): number {
  const team = heldBy === 'Team' && factions.of(player);
  const row: Named | undefined = team ? factions.rowOf(team) : player;
  return team === undefined ? 0 : ((row as object as Keeper | undefined)?.[key] ?? start);
}

export function setAmountHeld({ factions }: Counting, { heldBy, key }: Counter, player: Player, amount: number): void {
  const team = heldBy === 'Team' && factions.of(player);
  ((team ? factions.rowFor(team) : player) as object as Keeper)[key] = amount;
}

/** The counter that ranks the sides. Undefined if Value does. */
export function scoreCounter(
  campaign: Counting & Pick<Campaign, 'settings'> & { settingsSheet: SettingsSheet },
): Counter | undefined {
  const { score } = campaign.settings;
  if (keyword(score) === 'value') return undefined;
  const counter = counterNamed(campaign, score);
  if (counter && counter.heldBy !== 'Game') return counter;
  const fix = `${didYouMean(score, ['Value', ...counterNames(campaign)])} Use Value, or a Player or Team counter.`;
  throw new Refusal([campaign.settingsSheet.problem(COMMON_SETTINGS.score, `Score is "${score}".${fix}`)]);
}
