// Where a turn stands against its deadline. The Log says what has been done and when, so nothing else need be stored.

import { dueOf } from '../../campaign/deadline.js';
import type { Context } from '../core/action.js';

interface Mark {
  /** The action's name. For an Undo or a stop, that of the action which it is about. */
  step: string;
  how: 'done' | 'undone' | 'stopped';
  at: number;
  why?: string;
}

export interface Lateness {
  /** What has been done in this turn, latest first. */
  marks: Mark[];
  /** The deadline, if it has passed since this turn began. One that is left over from an earlier turn does nothing. */
  passed?: number;
  isAhead: boolean;
}

export function latenessOf({ campaign, log }: Context): Lateness {
  const [due, now] = [dueOf(campaign)?.at, campaign.draft.book.calendar?.now() ?? 0];
  const marks: Mark[] = [];
  let began = -Infinity;
  // An entry whose time has been spoilt is taken as just made, which can only hold things back.
  for (const { command, turn, isUndo, at = now } of log().timeline()) {
    if (command.action === 'end-turn' && !isUndo && turn < campaign.turn) {
      began = at;
      break;
    }
    if (command.action === 'stop') marks.push({ step: `${command.step}`, how: 'stopped', at, why: `${command.why}` });
    else marks.push({ step: command.action, how: isUndo ? 'undone' : 'done', at });
  }
  const isAhead = due !== undefined && due > now;
  return { marks, isAhead, passed: due !== undefined && !isAhead && due > began ? due : undefined };
}

/** Whether the deadline has closed the pages, though the run may be yet to come. Reopening lifts it. */
export function isTooLate(context: Context): boolean {
  if (!context.campaign.settings.runWhenDue) return false;
  const { marks, passed } = latenessOf(context);
  return passed !== undefined && !marks.some(({ step, at }) => step === 'reopen' && at >= passed);
}
