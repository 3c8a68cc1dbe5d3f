import { t } from '../wording';

/** "2½ days", from a number of closings at two a day. */
export function days(closings: number): string {
  const whole = Math.floor(closings / 2);
  return closings % 2 ? t('days-and-a-half', { whole }) : t('days', { whole });
}
