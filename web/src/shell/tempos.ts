import type { Calendar, Tempo } from '../api/responses.gen';
import { ownZone } from '../day/dates';

export const TEMPOS: Record<Tempo, string> = {
  show: 'Relaxed: 2 minutes a move',
  evening: 'Brisk: 45 s, short phases',
  daily: 'By the day: rounds close at fixed hours',
  rules: 'Only the rules’ own clocks',
};

/** What a room that is played by the day starts with. */
export const firstCalendar = (): Calendar => ({
  zone: ownZone(),
  hours: ['09:00', '21:00'],
  closes_early: false,
});

export const duration = (minutes: number): string =>
  minutes < 120 ? `${minutes} min` : `${Math.round(minutes / 60)} hours`;
