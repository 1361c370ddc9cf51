// Days are `YYYY-MM-DD` text, which the core has already put in the right zone. A chart needs them as UTC dates.

import { UNKNOWN } from '../../js/format.js';
import type { SessionDetail } from '../../js/generated/types.js';

/** Both days are included. One that is missing sets no limit. */
export interface Days {
  since?: string | undefined;
  until?: string | undefined;
}

export const DAY_MS = 86_400_000;
const LOCALE = 'en-US';
const formats = new Map<string, Intl.DateTimeFormat>();

function write(time: Date, options: Intl.DateTimeFormatOptions): string {
  const key = JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(LOCALE, { hourCycle: 'h23', ...options });
  formats.set(key, format);
  return format.format(time);
}

export function dayOf(date: Date | number): string {
  return new Date(date).toISOString().slice(0, 10);
}

export function today(timeZone: string): string {
  // The Swedish locale formats dates as ISO 8601.
  return new Date().toLocaleDateString('sv-SE', { timeZone });
}

/** The time of the last call of some sessions, and how many days it is after the first. */
export function spanOf(sessions: SessionDetail[]): { last: string | undefined; days: number } {
  const times = sessions.flatMap(({ firstCallAt, lastCallAt }) =>
    firstCallAt && lastCallAt ? [firstCallAt, lastCallAt] : [],
  );
  const [first, last] = [times.sort()[0], times.at(-1)];
  return { last, days: first && last ? (Date.parse(last) - Date.parse(first)) / DAY_MS : 0 };
}

export function formatDay(day: Date | string, options: Intl.DateTimeFormatOptions): string {
  return write(new Date(day), { ...options, timeZone: 'UTC' });
}

export function formatDays(since: string, until: string): string {
  const format = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium', timeZone: 'UTC' });
  return format.formatRange(new Date(since), new Date(until));
}

const TIME_STYLES = {
  clock: { timeStyle: 'medium' },
  minute: { dateStyle: 'medium', timeStyle: 'short' },
  second: { dateStyle: 'medium', timeStyle: 'medium' },
} as const;

export function formatTime(time: string | null, timeZone: string, style: keyof typeof TIME_STYLES): string {
  return time === null ? UNKNOWN : write(new Date(time), { ...TIME_STYLES[style], timeZone });
}

export function formatDuration(from: string, to: string): string {
  const minutes = Math.round((Date.parse(to) - Date.parse(from)) / 60_000);
  if (minutes < 60) return minutes < 1 ? 'under a minute' : `${minutes} min`;
  return minutes < 48 * 60 ? `${Math.floor(minutes / 60)} h ${minutes % 60} min` : `${Math.round(minutes / 1440)} days`;
}
