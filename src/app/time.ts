export const MINUTE_MS = 60 * 1000;
export const DAY_MINUTES = 24 * 60;
export const DAY_MS = DAY_MINUTES * MINUTE_MS;

/** Tells the time in milliseconds, as `Date.now` does. */
export type Clock = () => number;

/** Nobody's evening ends at midnight: a problem solved at 23:55 must not be due at 00:00. */
const FIRST_HOUR = 4;

/** When the day begins that is `days` after the day of `time`, in local time. */
export function startOfDay(time: number, days = 0): number {
  const date = new Date(time);
  const day = date.getDate() + days - (date.getHours() < FIRST_HOUR ? 1 : 0);
  return new Date(date.getFullYear(), date.getMonth(), day, FIRST_HOUR).getTime();
}

/** By the local calendar. Rounding absorbs the hour that summer time adds or takes. */
export function daysBetween(from: number, to: number): number {
  return Math.round((startOfDay(to) - startOfDay(from)) / DAY_MS);
}

/** `today`, `in 3 days`, `yesterday`. */
export function relativeDay(time: number, now: number): string {
  return inDays(daysBetween(now, time));
}

export function inDays(days: number): string {
  if (Math.abs(days) <= 1) return ['yesterday', 'today', 'tomorrow'][days + 1];
  return days > 0 ? `in ${days} days` : `${-days} days ago`;
}

/** `44:05` */
export function minutesAndSeconds(ms: number): string {
  const seconds = Math.max(0, Math.round(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The local start of a day that is written `2027-02-15`, if there is such a day. */
export function parseDay(text: string): number | undefined {
  const [, year, month, day] = (/^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(text.trim()) ?? []).map(
    Number,
  );
  const date = new Date(year, month - 1, day, FIRST_HOUR);
  return date.getMonth() === month - 1 && date.getDate() === day ? date.getTime() : undefined;
}

export function formatDay(time: number): string {
  const date = new Date(startOfDay(time));
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}
