/** An order's cells, by column key. A list of names is an array. */
export type OrderFields = Record<string, string | number | string[]>;

export interface Target {
  /** A territory. */
  name: string;
  /** What going there means, such as "needs 3 or more". */
  note?: string;
  /** The least amount that may be sent there. */
  least?: number;
}

/** For each territory, where a path may go on to. These are pairs, since a name is no safe key. */
export type Steps = [from: string, to: Target[]][];

/** One thing that a force may be ordered to do. */
export interface OrderKind {
  label: string;
  /** The cells that every order of this kind has. */
  fields: OrderFields;
  /** The territories that it names, one after another. Missing if it names none. */
  path?: {
    key: string;
    first: Target[];
    /** The options' `common` targets may come first too. */
    hasCommon?: boolean;
    /** The most territories. If the column is a list, it takes an array even of one. */
    most: number;
    isList?: boolean;
    /** Missing if `most` is 1, or if every force has the same, which are then the options' own `steps`. */
    steps?: Steps;
    /** The label for naming none, if that is allowed. */
    none?: string;
  };
  amount?: { key: string; most: number };
}

/** Whatever takes orders: a banner, a location's points, or the player. */
export interface Force {
  name: string;
  /** The territory to tap for it, if it has one. */
  at?: string;
  kinds: OrderKind[];
}

/** All that a player may still order this turn, as data, so that a page needs no call to offer it. */
export interface OrderOptions {
  forces: Force[];
  steps?: Steps;
  /** Targets that many kinds share. They are given once, or the options would grow as players times territories. */
  common?: Target[];
}

/** Where a path may begin. */
export function firstSteps({ common = [] }: OrderOptions, path: OrderKind['path']): Target[] {
  return path?.hasCommon ? [...path.first, ...common] : (path?.first ?? []);
}
