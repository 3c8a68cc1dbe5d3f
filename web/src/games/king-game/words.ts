// The signals in words.
import { t } from '../../wording';

export const signalName = (signal: string): string => t('signal', { signal });
