// A day begins at midnight UTC for everyone, and is counted from 1 January 1970.

import { language } from '../wording';

const DAY = 86_400_000;
/** The site's English is British. */
export const locale = language === 'en' ? 'en-GB' : language;

export const dayAt = (time: number): number => Math.floor(time / DAY);

/** When each day begins on the reader's own clock, such as "09:00". */
export const dayBeginsAt = (day: number): string =>
  new Date(day * DAY).toLocaleTimeString(locale, { timeStyle: 'short', hourCycle: 'h23' });

/** "14 March 2027". */
export const dateOf = (day: number): string =>
  new Date(day * DAY).toLocaleDateString(locale, { dateStyle: 'long', timeZone: 'UTC' });

/** How many days in a row have been solved. A run that ended yesterday is still alive. */
export function streak(solved: number[], today: number): number {
  const days = new Set(solved);
  const last = days.has(today) ? today : today - 1;
  let length = 0;
  while (days.has(last - length)) length += 1;
  return length;
}

/** "1:05", or "2:01:05". */
export function stopwatch(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number): string => String(part).padStart(2, '0');
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
