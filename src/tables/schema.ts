import type { Kind } from './kinds.js';
import type { Link } from './links.js';

export interface Column<V = unknown> {
  readonly header: string;
  readonly kind: Kind<V>;
  /** Shown as the header's note, and beside the field in a form. */
  readonly help: string;
  readonly required?: boolean;
  /** Other headers that clubs use for it. */
  readonly also?: readonly string[];
  /**
   * Filled in by the add-on. A `phone` column is also left out of the Log, and ignored by Undo. A `players` column has
   * their own words, which no ruling reads and Undo leaves.
   */
  readonly filledBy?: 'add-on' | 'phone' | 'players';
  /**
   * A `record` holds a fact, in a column that format 2 added. `prose` only shows facts, so people may write over it.
   */
  readonly holds?: 'record' | 'prose';
  /** The section of the turn report that tells of changes to it. */
  readonly reportedUnder?: 'land' | 'banners';
  /** A list that nearly always has one name, and so gets a dropdown. */
  readonly usuallyOne?: boolean;
  /** The column is newer than some clubs' own, so a similar header is taken for theirs and not for a misspelling. */
  readonly late?: boolean;
  /** People set it between actions, so each action's Log entry records it. */
  readonly byHand?: boolean;
  /** It may be blank, but it is settled before a game and is no part of the score. */
  readonly setUp?: boolean;
  /** A score that is declared before the game, so a report that leaves it out leaves it as it is. */
  readonly beforeGame?: boolean;
  /** A roll of the dice, which a player's page never takes from the player. */
  readonly die?: boolean;
  /** The size of a force, which is where an imported army's size goes. */
  readonly isSize?: boolean;
  /** House rules may add to it, under its header. Only a `signed` counter goes below 0. */
  readonly counter?: 'from 0' | 'signed';
  /** Most clubs never need it, so a sheet gets it only when there is something to write in it. */
  readonly whenNeeded?: boolean;
}

export type Columns = Record<string, Column>;

/** One declaration gives a table's row type, header, dropdowns, parsing and error messages. */
export interface TableSpec<C extends Columns = Columns> {
  readonly sheet: string;
  /** The name of a new tab, and the first looked for. The Log says `sheet`, whichever name the tab has. */
  readonly newTab?: string;
  /** For Add a Sheet: what it is for, in a sentence. */
  readonly about?: string;
  /** The column `name` names the row. */
  readonly columns: C;
  /** Rows need no name from the club: they are given one with this prefix when first changed. */
  readonly prefix?: string;
  /** A missing sheet reads as empty. */
  readonly optional?: boolean;
  /** The order of rows means something, so they are not put in name order. */
  readonly inRowOrder?: boolean;
  readonly most?: number;
  /** Only the add-on makes the sheet and its rows: a tab of a like name is the club's, and new rows fill gaps. */
  readonly managed?: boolean;
  /** It is made only when it is wanted. A tab of a like name, or with none of its headers, is the club's own. */
  readonly late?: boolean;
  /** Its rows are house rules, so the Log entry of an action that reads them records them. */
  readonly houseRules?: boolean;
}

export type Schema = Record<string, TableSpec>;

type Extras = Omit<Column, 'header' | 'kind' | 'help' | 'required'>;

export function required<V>(header: string, kind: Kind<V>, help: string, extras: Extras = {}): Column<V> {
  return { header, kind, help, required: true, ...extras };
}

export function optional<V>(header: string, kind: Kind<V>, help: string, extras: Extras = {}): Column<V> {
  return { header, kind, help, ...extras };
}

/** A column that the add-on fills in. */
export function automatic<V>(header: string, kind: Kind<V>, help: string, extras: Extras = {}): Column<V> {
  return { header, kind, help, filledBy: 'add-on', ...extras };
}

/** A column in which the add-on records a fact. */
export function record<V>(header: string, kind: Kind<V>, help: string): Column<V> {
  return automatic(header, kind, help, { holds: 'record' });
}

type RowOfAny<S extends Schema, T> = T extends keyof S ? Row<S, T> : never;

type Linked<S extends Schema, V> =
  V extends Link<infer T> ? RowOfAny<S, T> : V extends Link<infer T>[] ? RowOfAny<S, T>[] : V;

export type Row<S extends Schema, T extends keyof S> = {
  -readonly [K in keyof S[T]['columns']]: S[T]['columns'][K] extends Column<infer V> ? Linked<S, V> : never;
};

/** The headers of the columns that people must fill in. */
export function headersToFill({ columns }: TableSpec): string[] {
  return Object.values(columns)
    .filter((column) => column.required && !column.filledBy)
    .map(({ header }) => header);
}

/** The keys of the columns that a new or repaired sheet has. */
export function usualKeys({ columns }: TableSpec): string[] {
  return Object.keys(columns).filter((key) => !columns[key]?.whenNeeded);
}
