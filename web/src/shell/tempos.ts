import type { Calendar, Tempo } from '../api/responses.gen';
import { ownZone } from '../day/dates';
import { t } from '../wording';

/** Each is worded when it is read, since the catalogue comes after this module. */
export const TEMPOS: Record<Tempo, string> = {
  get show() {
    return t('tempo-show');
  },
  get evening() {
    return t('tempo-evening');
  },
  get daily() {
    return t('tempo-daily');
  },
  get rules() {
    return t('tempo-rules');
  },
};

/** What a room that is played by the day starts with. */
export const firstCalendar = (): Calendar => ({
  zone: ownZone(),
  hours: ['09:00', '21:00'],
  closes_early: false,
});

export const duration = (minutes: number): string =>
  minutes < 120 ? t('minutes', { minutes }) : t('hours', { hours: Math.round(minutes / 60) });
