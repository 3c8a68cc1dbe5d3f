import type { Tempo } from '../api/responses.gen';

export const TEMPOS: Record<Tempo, string> = {
  show: 'Relaxed: 2 minutes a move',
  evening: 'Brisk: 45 s, short phases',
  rules: 'Only the rules’ own clocks',
};
