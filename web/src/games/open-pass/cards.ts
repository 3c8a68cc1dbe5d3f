import { sign } from '../../kit';
import type { Colour } from './types.gen';

export const colour = (card: string): Colour =>
  card.startsWith('r') ? 'red' : card.startsWith('b') ? 'blue' : 'black';

export const face = (card: string): string => sign(card.replace(/^[rb]/, ''));
