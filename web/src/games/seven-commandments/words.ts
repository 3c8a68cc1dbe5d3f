// Chips and bills in words.
import { t } from '../../wording';
import type { Bill } from './types.gen';

export const tokenName = (token: string): string => t('token', { token });

const signed = (points: number): string => (points < 0 ? `${points}` : `+${points}`);

export function billInWords({ type, values }: Bill): string {
  switch (type) {
    case 'return':
      return values === 'wild' ? t('bill-return-wild') : t('bill-return', { colour: tokenName(values) });
    case 'override':
      return t('bill-override', { votes: values });
    case 'reform':
      return t('bill-reform', { reform: values });
    case 'reward':
      return t('bill-reward', { occasion: values });
    case 'pay':
      return t('bill-pay', { side: values });
    case 'tithe':
      return t('bill-tithe', { colour: tokenName(values) });
    case 'exchange':
      return values === 'wild' ? t('bill-exchange-wild') : t('bill-exchange', { chips: Number(values) });
    case 'relief':
      return t('bill-relief', { most: values });
    case 'bonus':
      return t('bill-bonus', { points: signed(values[0]), holding: values[1] });
    case 'value':
      return t('bill-value', { colour: tokenName(values[0]), points: signed(values[1]) });
  }
}
