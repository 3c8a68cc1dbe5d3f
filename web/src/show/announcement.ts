import type { Programme, Scene } from '../api/responses.gen';
import type { Types as Ceremony } from '../games/ceremony/types.gen';
import { isSeries } from '../season/programme';
import { rivals, who } from '../season/story';
import { t } from '../wording';

/** What the dealer says now, if anything. `game` is the name of the game that is on or about to be. */
export function announcement(scene: Scene, programme: Programme, game: string): string | undefined {
  const { act, is_interval: isInterval, episode, names, eliminated } = programme;
  if (act === 'ceremony') {
    // The board is covered while the players read, and by the day until a round opens.
    const step = (scene.view as Ceremony['view'] | null)?.step;
    return step && step !== 'over' ? t('dealer-ceremony', { step }) : undefined;
  }
  if (!isInterval || isSeries(programme)) return undefined;
  const left = names.length - eliminated.length;
  const isRecap = scene.verdict !== null;
  if (act === 'main-match') {
    if (isRecap) return t('dealer-main-over');
    return episode ? t('dealer-main', { left, game }) : t('dealer-welcome', { left, game });
  }
  if (act === 'death-match') {
    if (isRecap) return t('dealer-eliminated', { seat: who(programme, eliminated.slice(-1)), left });
    return t('dealer-death', { players: who(programme, rivals(programme)), game });
  }
  if (act !== 'final' || isRecap) return undefined;
  const number = 1 + programme.finale.filter(({ winner }) => winner !== null).length;
  return t('dealer-final', { number, game });
}
