import Bowser from 'bowser';
import type { PlayerDevice } from '../api/responses.gen';
import { t } from '../wording';

/** Such as "Safari · iOS". */
export function deviceName({ agent }: PlayerDevice): string {
  const parsed = agent ? Bowser.parse(agent) : undefined;
  return [parsed?.browser.name, parsed?.os.name].filter(Boolean).join(' · ') || t('unknown-device');
}
