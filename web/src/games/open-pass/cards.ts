import { sign } from '../../kit';
import { t } from '../../wording';
import { CARDS } from './constants.gen';
import type { Colour } from './types.gen';

export const colour = (card: string): Colour => CARDS[card].colour;

export const face = (card: string): string => sign(CARDS[card].face);

/** It tells red from blue without the colour. Black needs none. */
export const initial = (colour: Colour): string => (colour === 'black' ? '' : t('initial', { colour }));
