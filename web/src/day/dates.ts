import type { Calendar, DayPhase, DayView, RoomView } from '../api/responses.gen';
import { language } from '../wording';

export const HOUR = 3_600_000;

/** The page's language, in the browser's own region if it has one, which decides between 9 PM and 21:00. */
const locale = navigator.languages.find((tag) => tag.split('-')[0] === language) ?? language;

/** The reader's own time zone, such as Asia/Seoul. */
export const ownZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** "Tue 21:00", where the reader is. A date that is further off gets its day of the month. */
export function when(date: number): string {
  const far =
    Math.abs(date - Date.now()) > 6 * 24 * HOUR ? ({ day: 'numeric', month: 'short' } as const) : {};
  return new Date(date).toLocaleString(locale, {
    weekday: 'short',
    hour: 'numeric',
    minute: '2-digit',
    ...far,
  });
}

export const timeOfDay = (date: number): string =>
  new Date(date).toLocaleTimeString(locale, { hour: 'numeric', minute: '2-digit' });

/** "9 PM" where that is exact and the reader's clock has twelve hours, and otherwise the whole time. */
export function shortTime(date: number): string {
  const hours = new Intl.DateTimeFormat(locale, { hour: 'numeric' });
  return hours.resolvedOptions().hour12 && !new Date(date).getMinutes()
    ? hours.format(date)
    : timeOfDay(date);
}

/** The next closings of a calendar, one for each of its hours. Every zone is whole quarters of an hour from UTC. */
export function nextClosings({ zone, hours }: Calendar): number[] {
  const clock = new Intl.DateTimeFormat('en-GB', { timeZone: zone, timeStyle: 'short' });
  const quarter = HOUR / 4;
  const first = Math.ceil(Date.now() / quarter);
  const dates = Array.from({ length: 2 * 24 * 4 }, (_, at) => (first + at) * quarter);
  return hours.flatMap((hour) => dates.find((date) => clock.format(date) === hour) ?? []);
}

export const weekday = (date: number): string =>
  new Date(date).toLocaleDateString(locale, { weekday: 'long' });

/** Whether a live match is still to begin. */
export const isCovered = (day: DayView | null | undefined): boolean =>
  (['poll', 'booked', 'check-in'] as (DayPhase['type'] | undefined)[]).includes(day?.phase.type);

export const isMinded = ({ minded, you }: RoomView): boolean => you !== null && minded.includes(you);
