/** Sheets stores a date as the time on the clock, and gives a script the moment that this is in the spreadsheet's zone. */

import { refuse } from './execution.js';
import type { SpreadsheetData } from './model.js';

const formats = new Map<string, Intl.DateTimeFormat>();

export function computersZone(): string {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone;
}

function partsAt(at: number, timeZone: string): Record<string, string> {
  const [two, hourCycle] = ['2-digit', 'h23'] as const;
  const fields = { year: 'numeric', month: two, day: two, hour: two, minute: two, second: two } as const;
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat('en-GB', { ...fields, hourCycle, timeZone, timeZoneName: 'short' });
  formats.set(timeZone, format);
  return Object.fromEntries(format.formatToParts(at).map(({ type, value }) => [type, value]));
}

function offsetAt(at: number, zone: string): number {
  const { year = '', month, day, hour, minute, second } = partsAt(at, zone);
  const shown = Date.parse(`${year.padStart(4, '0')}-${month}-${day}T${hour}:${minute}:${second}Z`);
  return shown - Math.floor(at / 1000) * 1000 || 0;
}

/** What a script reads from a cell that holds this date. */
export function momentIn({ timeZone }: SpreadsheetData, stored: Date): number {
  const shown = stored.getTime();
  return timeZone ? shown - offsetAt(shown - offsetAt(shown, timeZone), timeZone) : shown;
}

/** What a cell holds once it is given this date. One that was typed has its time on this computer's clock. */
export function storedIn({ timeZone }: SpreadsheetData, date: Date, wasTyped = false): Date {
  return new Date(date.getTime() + (timeZone ? offsetAt(date.getTime(), wasTyped ? computersZone() : timeZone) : 0));
}

export function formatDate(date: GoogleAppsScript.Base.Date, zone: string, pattern: string): string {
  if (!zone) refuse('Invalid argument: timeZone. Should be of type: String');
  const { year, month, day, hour, minute, timeZoneName = '' } = partsAt(date.getTime(), zone);
  if (pattern === 'yyyy-MM-dd HH:mm') return `${year}-${month}-${day} ${hour}:${minute}`;
  return pattern === 'z' ? timeZoneName : refuse(`the stand-in has no date format "${pattern}"`);
}
