// The organiser's deadline, and the note that says why something could not happen by itself.

import * as v from 'valibot';
import { dueLine, dueOf } from '../campaign/deadline.js';
import { PAGE_SETTINGS } from '../campaign/schema/settings.js';
import { attempt, refuseOutright } from '../tables/problem.js';
import { tidy } from '../tables/spelling.js';
import { defineAction, NOTE, TEXT, wholeBetween } from './core/action.js';

const RULES = ['dueEvery', 'runWhenDue', 'endWhenDone'] as const;
const LAST_MOMENT = 32e12;

export const setDueDate = defineAction({
  name: 'set-due',
  title: 'Set Due Date',
  help: 'Say when orders are due, and what happens by itself',
  args: {
    /** Words, or a moment in milliseconds since 1970. Whatever is left out stays as it is. */
    due: v.optional(v.union([NOTE, wholeBetween(0, LAST_MOMENT)])),
    dueEvery: v.optional(v.nullable(wholeBetween(1, 365))),
    runWhenDue: v.optional(v.boolean()),
    endWhenDone: v.optional(v.boolean()),
  },
  who: 'organiser',
  logged: 'note',
  instant: true,
  hasScreen: true,
  offers: ({ campaign: { settings } }) => (settings.playerPages === 'On' && !settings.winner ? [{ args: {} }] : []),
  sees: ({ campaign }) => (['ordersDue', ...RULES] as const).map((key) => attempt(() => campaign.settings[key])),
  run({ campaign }, args) {
    const { draft, referee, settings } = campaign;
    const { calendar } = draft.book;
    if (args.due !== undefined) {
      const typed = typeof args.due === 'string' ? tidy(args.due) : (calendar?.localAt(args.due) ?? '');
      const due = dueOf(campaign, typed);
      // A slip of the finger could reveal everyone's orders, which cannot be taken back.
      if (calendar && due?.at !== undefined && due.at <= calendar.now())
        refuseOutright(`${due.text} has passed. Pick a later time.`);
      referee.because((due && dueLine(campaign, due)) || 'Orders have no due date now.', () => {
        settings.ordersDue = typed;
      });
    }
    for (const key of RULES) {
      const value = args[key];
      if (value === undefined || value === attempt(() => settings[key])) continue;
      const told = typeof value === 'boolean' ? (value ? 'yes' : 'no') : (value ?? 'blank');
      referee.because(`${PAGE_SETTINGS[key].name}: ${told}.`, () => Object.assign(settings, { [key]: value }));
    }
  },
});

export const noteStop = defineAction({
  name: 'stop',
  title: 'Could Not Go On',
  help: 'Note that Run Orders or End Turn could not be finished by itself, so that it is not tried again',
  args: { step: TEXT, why: TEXT },
  who: 'no one',
  logged: 'note',
  run: ({ campaign }, { why }) => campaign.referee.note(why),
});
