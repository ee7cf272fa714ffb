import type { OrderFields } from '../../campaign/order-options.js';

/** One player's sealed orders for one turn. */
export interface Batch {
  turn: number;
  /** Recorded by the reveal that takes it. */
  token: string;
  /** The Log's latest entry when it was sealed. Its names are as they were then. */
  asOf?: number;
  orders: OrderFields[];
}

/** What is kept outside the cells, as one run finds it. */
export interface Secrets {
  /** Whether the pages are switched on. */
  on: boolean;
  /** The page ids that have a link here. */
  linked: ReadonlySet<string>;
  /** By page id. */
  sealed: ReadonlyMap<string, readonly Batch[]>;
}

/** How much of their own news a player has been shown. */
export interface Visit {
  turn: number;
  /** A digest of each of that turn's lines. */
  told: string[];
}

/** Where sealed orders are kept. */
export interface Vault {
  /** Nothing, if they cannot be reached from here: in another organiser's menu, a copy or an export. */
  read(): Secrets | undefined;
  /** Replaces these pages' batches, each whole or not at all. The lock must be held. */
  write(sealed: ReadonlyMap<string, readonly Batch[]>): void;
  newToken(): string;
  /** By page id. Only that page writes its own, so it needs no lock. */
  visits?: { read(id: string): Visit | undefined; write(id: string, visit: Visit): void };
  /** The address of the Discord webhook, or blank. With `address`, that is stored first, and a blank one removes it. */
  webhook?(address?: string): string;
}

/** A property holds 9 KB, and all of them 500 KB. */
const BYTES = { forOne: 8_000, forAll: 400_000 };

/** An equal share, so that no player's room depends on what another has sealed. */
export function bytesEach(players: number): number {
  return Math.min(BYTES.forOne, Math.floor(BYTES.forAll / players));
}

/** As JSON in UTF-8, or a little over. */
export function bytesOf(data: unknown): number {
  return JSON.stringify(data).replace(/[^ -~]/g, '...').length;
}
