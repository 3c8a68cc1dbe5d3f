import type { Calendar, DayPhase, DayView, RoomView } from '../api/responses.gen';

export const HOUR = 3_600_000;

/** The reader's own time zone, such as Asia/Seoul. */
export const ownZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** "Tue 21:00", where the reader is. A date that is further off gets its day of the month. */
export function when(date: number): string {
  const far =
    Math.abs(date - Date.now()) > 6 * 24 * HOUR ? ({ day: 'numeric', month: 'short' } as const) : {};
  return new Date(date).toLocaleString([], { weekday: 'short', hour: 'numeric', minute: '2-digit', ...far });
}

export const timeOfDay = (date: number): string =>
  new Date(date).toLocaleTimeString([], { hour: 'numeric', minute: '2-digit' });

/** "9 PM" where that is exact and the reader's clock has twelve hours, and otherwise the whole time. */
export const shortTime = (date: number): string => timeOfDay(date).replace(/:00(?=\s[AP]M$)/i, '');

/** The next closings of a calendar, one for each of its hours. Every zone is whole quarters of an hour from UTC. */
export function nextClosings({ zone, hours }: Calendar): number[] {
  const clock = new Intl.DateTimeFormat('en-GB', { timeZone: zone, timeStyle: 'short' });
  const quarter = HOUR / 4;
  const first = Math.ceil(Date.now() / quarter);
  const dates = Array.from({ length: 2 * 24 * 4 }, (_, at) => (first + at) * quarter);
  return hours.flatMap((hour) => dates.find((date) => clock.format(date) === hour) ?? []);
}

export const weekday = (date: number): string => new Date(date).toLocaleDateString([], { weekday: 'long' });

/** Whether a live match is still to begin. */
export const isCovered = (day: DayView | null | undefined): boolean =>
  (['poll', 'booked', 'check-in'] as (DayPhase['type'] | undefined)[]).includes(day?.phase.type);

export const isMinded = ({ minded, you }: RoomView): boolean => you !== null && minded.includes(you);

/** "2½ days", from a number of closings at two a day. */
export function days(closings: number): string {
  return `${Math.floor(closings / 2) || ''}${closings % 2 ? '½' : ''} ${closings > 2 ? 'days' : 'day'}`;
}
