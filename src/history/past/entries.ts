import { RESOLVING } from '../../campaign/procedure/pending-action.js';
import { narrowFold } from '../../tables/spelling.js';
import { type Entry, isCorrection } from '../log/entry.js';
import type { TurnSoFar } from '../record/events.js';

/** The name of the battle that an entry resolved, cancelled or corrected. */
export function battleIn({ action, changes, recording }: Entry): string | undefined {
  if (recording?.request.command.action === 'correct') return recording.inputs[0]?.row;
  if (action !== RESOLVING.title && action !== 'Cancel Battle') return undefined;
  return changes.find(({ sheet, column, added }) => sheet === 'Battles' && column === 'Status' && !added)?.row;
}

export function resolves(entry: Entry, battle: string): boolean {
  return entry.action === RESOLVING.title && narrowFold(battleIn(entry) ?? '') === narrowFold(battle);
}

/**
 * The entries that stand, oldest first, from the one that resolved a battle. A correction among them rests on the entry
 * that it corrected, so they go back as far as that too. `before` is what had happened in that turn until then.
 */
export function entriesSince(
  standing: Iterable<Entry>,
  battle: string,
): { entries: Entry[]; target?: Entry; before: TurnSoFar } {
  const entries: Entry[] = [];
  const before: TurnSoFar = { happenings: [], isFirst: true };
  let [floor, target]: [number, Entry | undefined] = [Infinity, undefined];
  for (const entry of standing) {
    if (target && entry.number < floor) {
      before.isFirst = entry.turn >= (entries[0] as Entry).turn && entry.action !== 'End Turn';
      if (!before.isFirst) break;
      before.happenings.unshift(entry);
      continue;
    }
    entries.unshift(entry);
    if (!target && resolves(entry, battle)) target = entry;
    if (isCorrection(entry)) floor = Math.min(floor, entry.recording?.request.corrects ?? Infinity);
  }
  return { entries, target, before };
}
