// A view holds a checked question in its standard notation, as `PasswordQuestion` in crates/parts writes it.
import { t } from '../../wording';

export const PLACES = ['first', 'second', 'third', 'fourth'];

function operand(notation: string): string {
  if (notation === 'the sum') return t('question-sum');
  const [, ordinal, noun] = notation.split(' ');
  const place = PLACES.indexOf(ordinal) + 1;
  if (!place) return notation;
  return noun === 'digit' ? t('question-digit', { place }) : t('question-character', { place });
}

function clause(notation: string): string {
  const negated = notation.includes(' not ');
  if (notation.startsWith('it ')) return t('question-contains', { negated, value: notation.slice(-1) });
  const parts = /^(.+) is (?:not )?(even|odd|a \w+|above|below|one of|from|) ?(.*)$/.exec(notation);
  if (!parts) return notation;
  const [, left, test, right] = parts;
  const subject = operand(left);
  const value = operand(right);
  switch (test) {
    case 'even':
      return t('question-even', { subject, negated });
    case 'odd':
      return t('question-odd', { subject, negated });
    case 'a digit':
      return t('question-a-digit', { subject, negated });
    case 'a letter':
      return t('question-a-letter', { subject, negated });
    case 'a vowel':
      return t('question-a-vowel', { subject, negated });
    case 'above':
      return t('question-above', { subject, negated, value });
    case 'below':
      return t('question-below', { subject, negated, value });
    case 'one of':
      return t('question-one-of', { subject, negated, value });
    case 'from':
      return t('question-between', { subject, negated, low: right[0], high: right.slice(-1) });
    default:
      return t('question-equal', { subject, negated, value });
  }
}

const group = (notation: string): string =>
  notation
    .split(' and ')
    .map(clause)
    .reduce((first, second) => t('question-and', { first, second }));

/** The statement whose truth a checked question asks, in the reader's language. */
export const wordQuestion = (notation: string): string =>
  notation
    .split(', or ')
    .map(group)
    .reduce((first, second) => t('question-or', { first, second }));
