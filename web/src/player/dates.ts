import { locale } from '../puzzle/calendar';

/** "14 Mar 2027", on the reader's own calendar. */
export const shortDate = (time: number): string =>
  new Date(time).toLocaleDateString(locale, { dateStyle: 'medium' });

export const dateAndTime = (time: number): string =>
  new Date(time).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
