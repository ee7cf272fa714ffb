import type { OpenCampaign } from '../campaign/open-campaign.js';
import type { Ruleset } from '../campaign/ruleset.js';
import type { Book } from '../tables/cell.js';
import type { Typing } from './answers/answer-sheet.js';
import type { RowReply } from './answers/row-reply.js';
import type { Plan } from './log/entry.js';
import type { LogReader } from './log/reader.js';
import type { Upgrade } from './upgrade/upgrade.js';

/** Where a campaign is kept, with its lock and its dice. The actions know nothing else of the world. */
export interface Store {
  readonly rulesets: readonly Ruleset[];
  /** Runs `work` while no one else's can. It may be nested. */
  locked<T>(work: () => T): T;
  /** Reads afresh, and first finishes or takes back an action whose run died. The lock must be held. */
  open(): OpenStore;
  /** Reads with no lock, and settles nothing. */
  read(): { book: Book; log(): LogReader };
  /** From 0 up to 1. */
  random(): number;
}

/** The campaign with no action half done. `book` keeps up with what is written. */
export interface OpenStore {
  readonly book: Book;
  readonly log: LogReader;
  readonly notices: string[];
  /** Logs a plan and writes it, whole or not at all. Gives the store as it then stands. */
  commit(plan: Plan, who: string): OpenStore;
  upgrade(upgrade: Upgrade, who: string): void;
  type(typing: Typing): void;
  /** Shows a question or a preview in the row of a battle. */
  replyInRow(battle: string, reply: RowReply): void;
  /** Brings the drawn sheets up to date. It never throws. */
  redraw(campaign?: OpenCampaign): { notes: string[]; failures: string[] };
  /** Makes the Orders sheet, if there is none, and says so. */
  offerOrders(): string[];
}
