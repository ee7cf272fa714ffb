import type { OpenCampaign } from '../campaign/open-campaign.js';
import { isBlank, quote, sameCell } from '../tables/cell.js';
import type { Entry } from '../tables/change.js';
import { unique } from '../tables/collections.js';
import { type Problem, Refusal } from '../tables/problem.js';
import { firstLines, list, type Named } from '../tables/words.js';
import { cellName, type LoggedRow, locate, missingRow, putBack } from './logged-cells.js';

const REASONS_SHOWN = 8;

function conflicts(logged: LoggedRow, entry: Entry): Problem[] {
  const { table, row, changes } = logged;
  if (!row) return [missingRow(logged)];
  return changes
    .filter(({ key, after }) => !sameCell(table.cell(row, key), after))
    .map((change) => {
      const now = `${cellName(change)} has been edited since ${entry.action}, and is now ${quote(table.cell(row, change.key))}.`;
      return table.problem(row, change.key, `${now} ${putBack(change.after)}, then undo.`);
    });
}

/** A row that the action added is emptied, with whatever has been typed into our columns since. */
function clearAddedRow({ referee }: OpenCampaign, { table, name, changes }: LoggedRow, row: Named): void {
  const keys = table.keys;
  const typed = keys.filter((key) => !changes.some((change) => change.key === key) && !isBlank(table.cell(row, key)));
  const lost = typed.filter((key) => table.column(key).keeper !== 'phone');
  if (lost.length) {
    const values = lost.map((key) => `${table.column(key).header} ${quote(table.cell(row, key))}`);
    referee.note(`This also clears what has been typed into ${name} since: ${list(values)}. The Log keeps it.`);
  }
  if (table.placement.hasOwnCells(table.rowNumber(row))) {
    referee.note(`The club's own cells beside ${name} stay. Clear them if the next new row should not have them.`);
  }
  for (const key of typed) table.clear(row, key);
}

/** Reverses a logged action. Restoring a snapshot would be wrong, because people also write to these sheets. */
export function undo(campaign: OpenCampaign, entry: Entry): void {
  const { referee } = campaign;
  const located = locate(campaign.draft, entry);
  // Clubs tidy away old orders and history, and nothing else depends on those rows.
  const tidied = located.filter(({ table, row }) => !row && table.spec.optional);
  const rows = located.filter(({ table, row }) => row || !table.spec.optional);
  const problems = rows.flatMap((logged) => conflicts(logged, entry));
  if (problems.length) throw new Refusal(problems);

  referee.note(`Undo takes back ${entry.action} of turn ${entry.turn} (Log entry ${entry.number}), which did this:`);
  for (const why of firstLines(unique(entry.changes.map(({ why }) => why)), REASONS_SHOWN)) referee.note(`• ${why}`);
  if (tidied.length) referee.note(`These rows have been removed since, and stay so: ${list(tidied)}.`);
  referee.quietly(`${entry.action} (entry ${entry.number}) is undone.`, () => {
    for (const logged of rows) {
      const row = logged.row as Named;
      if (logged.changes.some(({ added }) => added)) clearAddedRow(campaign, logged, row);
      for (const { key, before } of logged.changes) logged.table.setCell(row, key, before);
    }
  });
}
