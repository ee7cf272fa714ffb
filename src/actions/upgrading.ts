// The one place where a campaign in an older format becomes today's.

import { hasCampaign } from '../campaign/open-campaign.js';
import type { Ruleset } from '../campaign/ruleset.js';
import type { Entry } from '../history/log/entry.js';
import type { LogReader } from '../history/log/reader.js';
import { type Upgrade, upgradeOf } from '../history/upgrade/upgrade.js';
import type { Book } from '../tables/cell.js';
import type { Store } from './core/store.js';
import { pastOf } from './play.js';

export function upgradeFor(
  book: Book,
  rulesets: readonly Ruleset[],
  log: LogReader,
  begun?: Entry,
): Upgrade | undefined {
  return upgradeOf(
    book,
    rulesets,
    { tail: log.tail, latest: () => log.lastAction(), past: () => pastOf({ rulesets, log: () => log }) },
    begun,
  );
}

/** The same store, with every reading in today's format. Nothing else need know of older ones. */
export function upgrading<S extends Store>(stored: S): S {
  const { rulesets } = stored;
  return {
    ...stored,
    open(asLastRead) {
      const opened = stored.open(asLastRead);
      const upgrade = upgradeFor(opened.book, rulesets, opened.log);
      return upgrade ? { ...opened, book: upgrade.book, upgrade } : opened;
    },
    read() {
      const { book, log } = stored.read();
      return {
        book: (hasCampaign(book) && upgradeOf(book, rulesets, { past: () => pastOf({ rulesets, log }) })?.book) || book,
        log,
      };
    },
  };
}
