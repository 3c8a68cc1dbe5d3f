import { t } from '../../wording';

/** A clue in quotation marks. One of the words that bots give comes with its translation. */
export function quoteClue(clue: string): string {
  const word = clue.toLowerCase();
  const meaning = t('meaning', { word });
  return meaning === word ? t('clue', { clue }) : t('clue-translated', { clue, meaning });
}
