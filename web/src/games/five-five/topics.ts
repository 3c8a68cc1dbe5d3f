// The view's own words for the subjects are in English, so the board words them from their numbers.
import { t } from '../../wording';
import type { Level, Question, Subject } from './types.gen';

export const nameOf = (subject: Subject): string => t('subject', { subject });

/** `null` is a reply that is kept private. */
export const wordReply = (subject: Subject, level: Level | null): string =>
  level === null ? t('kept-private') : t('reply', { subject, level });

export function wordQuestion({ words, built, stock }: Question): string {
  if (built) return t('question', { subject: built.subject, number: built.number });
  return stock ? t('stock-question', { number: stock }) : words;
}
