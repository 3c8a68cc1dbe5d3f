// The goods in words.
import { t } from '../../wording';
import type { Good } from './types.gen';

export const goodName = (good: Good): string => t('good', { good });
export const goodNames = (goods: Good[]): string => goods.map(goodName).join(', ');
