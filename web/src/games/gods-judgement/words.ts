// The makes of dice in words.
import { t } from '../../wording';
import type { Make } from './types.gen';

export const makeName = (make: Make): string => t('make', { make });
export const makeInitial = (make: Make): string => t('initial', { make });
