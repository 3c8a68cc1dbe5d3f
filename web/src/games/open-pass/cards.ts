import { sign } from '../../kit';
import { CARDS } from './constants.gen';
import type { Colour } from './types.gen';

export const colour = (card: string): Colour => CARDS[card].colour;

export const face = (card: string): string => sign(CARDS[card].face);
