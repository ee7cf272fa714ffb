import { child, type Element, isOn } from './element.js';

const DAY = 86_400_000;

/** The time of day 0. Like Sheets, and unlike Excel, this has no 29 February 1900. */
export function epochOf(workbook: Element): number {
  return isOn(child(workbook, 'workbookPr')?.attributes.date1904) ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
}

/** A number too large to be a date stays a number. */
export function fromSerial(serial: number, epoch: number): Date | number {
  const date = new Date(epoch + Math.round(serial * DAY));
  return Number.isNaN(date.getTime()) ? serial : date;
}

export function toSerial(date: Date, epoch: number): number {
  return (date.getTime() - epoch) / DAY;
}

export function isDateFormat(format: string | undefined): boolean {
  if (format === undefined) return false;
  // Quoted and escaped letters, colours and locales say nothing of the type; `[h]` does.
  return /[dmyhs]/i.test(format.replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]/gi, ''));
}

export function formatFor(date: Date): string {
  return date.getTime() % DAY === 0 ? 'yyyy-mm-dd' : 'yyyy-mm-dd hh:mm:ss';
}
