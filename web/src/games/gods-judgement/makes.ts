import type { Make } from './types.gen';

export const PAINTS: Record<Make, string> = {
  standard: 'var(--ivory)',
  odd: '#bcd6ea',
  even: '#bcd6ea',
  low: 'var(--brass)',
  high: 'var(--brass)',
};
