// Orders due: words, or a date. Marchwarden writes a date as the text "2027-01-07 20:00", which means the same in any
// locale, file or cell format, and keeps its hour when the clocks change.

import type { Calendar } from '../tables/cell.js';
import { attempt } from '../tables/problem.js';
import type { OpenCampaign } from './open-campaign.js';

export interface Due {
  /** The organiser's words, or the date and time as the spreadsheet's own zone has them. */
  text: string;
  /** For a date: the moment, in milliseconds since 1970. */
  at?: number;
}

const WRITTEN = /^(2\d{3}-\d\d-\d\d)(?:[ T](\d\d?:\d\d)(?::\d\d)?)?$/;
/** How a cell that holds a date reads as text. */
const MOMENT = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;

/** A day with no time means the end of that day. A date in a cell cannot tell that from its first minute. */
function localTimeIn(typed: string, calendar: Calendar): string | undefined {
  const local = MOMENT.test(typed) ? calendar.localAt(typed).replace(/ 00:00$/, '') : typed;
  const [, day, time = '23:59'] = WRITTEN.exec(local) ?? [];
  return day && calendar.later(`${day} ${time.padStart(5, '0')}`, 0);
}

/** Nothing, if it is blank. */
export function dueOf({ draft, settings }: OpenCampaign, typed = settings.ordersDue): Due | undefined {
  const { calendar } = draft.book;
  const local = calendar && localTimeIn(typed, calendar);
  if (local) return { text: calendar.inWords(local), at: calendar.momentOf(local) };
  // Sheets puts a time with no day in 1899.
  const text = calendar && MOMENT.test(typed) ? calendar.localAt(typed).slice(-5) : typed;
  return text ? { text } : undefined;
}

/** For a report or a reminder, which a bad cell must not stop. Where there are no orders, the date is the games'. */
export function dueLine(campaign: OpenCampaign, due = attempt(() => dueOf(campaign))): string | undefined {
  const isOfGames = attempt(() => campaign.ruleset.arranged?.takesOrders(campaign)) === false;
  return due && `${isOfGames ? 'Games' : 'Orders'} are due: ${due.text}`;
}

/** For End Turn. A turn that is played again has no calendar, so it leaves the date alone. */
export function moveDeadlineOn(campaign: OpenCampaign): void {
  const { draft, referee, settings } = campaign;
  const { calendar } = draft.book;
  const days = calendar && settings.dueEvery;
  const local = days && localTimeIn(settings.ordersDue, calendar);
  if (!local) return;
  const late = Math.max(0, calendar.now() - calendar.momentOf(local));
  let next = calendar.later(local, days * Math.max(1, Math.floor(late / (days * 86_400_000)))) as string;
  while (calendar.momentOf(next) <= calendar.now()) next = calendar.later(next, days) as string;
  referee.because(`The deadline moves on to ${calendar.inWords(next)}.`, () => {
    settings.ordersDue = next;
  });
}
