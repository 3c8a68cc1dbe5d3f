// The symbols in words.
import { t } from '../../wording';

export const symbolName = (symbol: string): string => t('symbol', { symbol });
