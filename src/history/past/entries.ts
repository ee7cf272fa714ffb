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

/** Whether the battle that the entry closed went without a game. */
export function hadNoGame(entry: Entry): boolean {
  const battle = battleIn(entry);
  return entry.changes.some(({ row, column, after }) => row === battle && column === 'Verdict' && after === 'No game');
}

/** Whether it is a correction that played the later actions again. */
export function isReplay({ recording }: Entry): boolean {
  return recording?.request.corrects !== undefined;
}

/** Whether these entries say when every edit by hand among them was made. Before format 3 none did. */
export function isLoggedInFull(entries: readonly Entry[]): boolean {
  return entries.every(({ recording }) => recording?.request.digests && !recording.request.command.unknown);
}

/** The end of the Log that a battle's correction needs. */
export interface Since {
  /** Oldest first. A correction among them rests on the entry that it corrected, so they go back as far as that too. */
  entries: Entry[];
  /** The one that resolved the battle. */
  target: Entry;
  /** What had happened in the first one's turn until then. */
  before: TurnSoFar;
}

/** Undefined if no entry resolved the battle. Refuses if the Log has been spoilt on the way there. */
export function entriesSince(standing: Iterable<Entry>, battle: string): Since | undefined {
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
  return target && { entries, target, before };
}
