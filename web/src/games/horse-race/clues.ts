import { t } from '../../wording';
import type { Clue } from './types.gen';

const place = (n: number): string => t('place-in-words', { n });

/** A clue as a sentence. The words that come with it are in English for everyone. */
export function clueWords(clue: Clue): string {
  const [first, second, third] = [clue.values].flat();
  switch (clue.type) {
    case 'beats':
      return t('clue-beats', { first, second });
    case 'chain':
      return t('clue-chain', { first, second, third });
    case 'pips':
      return t('clue-pips', { first, second });
    case 'pips-behind':
      return t('clue-pips-behind', { first, second, third });
    case 'both-beat':
      return t('clue-both-beat', { first, second, third });
    case 'places':
      return t('clue-places', { first });
    case 'comes':
      return t('clue-comes', { first, second: place(second) });
    case 'sum':
      return t('clue-sum', { first });
    case 'lowest':
      return t('clue-lowest', { first: place(first) });
    case 'outnumbers':
      return t('clue-outnumbers', { first: place(first), second: place(second) });
    case 'leader':
      return t('clue-leader', { first, second: place(second) });
    case 'last':
      return t('clue-last', { first, second: place(second) });
    case 'idler':
      return t('clue-idler', { first, second: place(second) });
  }
}
