import type { Plan } from '../../actions/log/entry.js';
import type { OpenStore, Store } from '../../actions/store.js';
import { writeUpgrade } from '../../actions/submit.js';
import { upgradeOf } from '../../actions/upgrade/upgrade.js';
import { openCampaign } from '../../campaign/open-campaign.js';
import type { Ruleset } from '../../campaign/ruleset.js';
import { writesOf } from '../../tables/change.js';
import { once } from '../../tables/collections.js';
import { failure } from '../../tables/failure.js';
import { Refusal } from '../../tables/problem.js';
import { replyInRow } from '../cells/battle-row.js';
import { redraw } from '../cells/draw.js';
import { makeOrdersSheet } from '../cells/format-tables.js';
import { rejectingCells } from '../cells/guards.js';
import { Workbook } from '../cells/workbook.js';
import { commit, commitUpgrade, type Settled, settle, typeIn } from './journal.js';
import { withLock } from './lock.js';
import { readLog } from './log-writer.js';

/** A write that fails is taken back at once if Sheets allows it, and otherwise by the next action. */
function commitOrTakeBack(rulesets: readonly Ruleset[], settled: Settled, plan: Plan, who: string): Settled {
  const lastEntry = settled.log.tail?.latest();
  try {
    commit(settled, plan, who);
    return settled;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const now = settle(rulesets);
    const logged = now.log.tail?.latest() !== lastEntry;
    if (logged && now.finished !== false) return now;
    const rejecting = logged ? rejectingCells(now.workbook, writesOf(plan)) : [];
    throw new Refusal([...rejecting, failure(error, 'Nothing was changed. Try again.')]);
  }
}

export interface OpenSpreadsheet extends OpenStore {
  readonly book: Workbook;
}

export interface SpreadsheetStore extends Store {
  open(): OpenSpreadsheet;
}

function opened(rulesets: readonly Ruleset[], settled: Settled): OpenSpreadsheet {
  const { workbook, log, notices } = settled;
  return {
    book: workbook,
    log,
    notices,
    commit: (plan, who) => opened(rulesets, commitOrTakeBack(rulesets, settled, plan, who)),
    upgrade: (upgrade, who) => commitUpgrade(settled, upgrade, who),
    type: (typing) => typeIn(workbook, typing),
    replyInRow: (name, reply) => replyInRow(workbook, { name }, reply),
    redraw: (campaign) => redraw(workbook, rulesets, campaign),
    offerOrders: () => makeOrdersSheet(workbook, rulesets),
  };
}

/** The campaign in the spreadsheet that this script belongs to. */
export function spreadsheetStore(rulesets: readonly Ruleset[]): SpreadsheetStore {
  return {
    rulesets,
    locked: withLock,
    open: () => opened(rulesets, settle(rulesets)),
    read() {
      const book = new Workbook();
      return { book, log: once(() => readLog(book)) };
    },
    random: () => Math.random(),
  };
}

/** Opens the campaign for writing, upgrading it first if need be. The lock must be held. */
export function openUpgraded(store: SpreadsheetStore, face: string): OpenSpreadsheet {
  const first = store.open();
  const upgrade = upgradeOf(first.book, store.rulesets, first.log.tail);
  if (!upgrade) return first;
  openCampaign(upgrade.book, store.rulesets);
  const notices = [...first.notices, ...writeUpgrade(store, first, upgrade, face)];
  return { ...store.open(), notices };
}
