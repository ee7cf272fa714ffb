import type { Calendar } from '../../tables/cell.js';
import { once } from '../../tables/collections.js';

const DAY_MS = 86_400_000;

/** A local time as if it were UTC's, for sums. */
const asUtc = (local: string): number => Date.parse(`${local.replace(' ', 'T')}:00Z`);
const spelt = (utc: number): string => new Date(utc).toJSON()?.slice(0, 16).replace('T', ' ');

/** The script has a time zone of its own, so no local part of a Date is ever read. */
export function calendarOf(spreadsheet: GoogleAppsScript.Spreadsheet.Spreadsheet): Calendar {
  // A spreadsheet that was made from an Excel file is reported to have none at times.
  const zone = once(() => spreadsheet.getSpreadsheetTimeZone() || 'Etc/GMT');
  const localAt: Calendar['localAt'] = (at) => Utilities.formatDate(new Date(at), zone(), 'yyyy-MM-dd HH:mm');
  const momentOf = (local: string): number => {
    const utc = asUtc(local);
    const [before, after] = [utc - DAY_MS, utc + DAY_MS].map((near) => utc - (asUtc(localAt(near)) - near));
    // An hour that comes twice is taken the first time. One that the clocks skip is taken an hour later.
    return (localAt(before as number) !== local && localAt(after as number) === local ? after : before) as number;
  };
  return {
    now: () => Date.now(),
    localAt,
    momentOf,
    later: (local, days) => (spelt(asUtc(local)) === local ? spelt(asUtc(local) + days * DAY_MS) : undefined),
    inWords(local) {
      const day = new Date(asUtc(local)).toUTCString().replace(/, 0?(.*\d{4}) .*/, ' $1');
      return `${day}, ${local.slice(-5)} ${Utilities.formatDate(new Date(momentOf(local)), zone(), 'z')}`;
    },
  };
}
