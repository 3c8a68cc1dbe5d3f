// A deal's record holds its promise or fact only as text. This is the one file that reads that text.
import { fillSlots, slotNames } from '../api/notation';
import type { Offered, Record as Said } from '../api/responses.gen';

/** What is in each slot, if the record is a fact with this usage, or a promise to make such a move. */
export function valuesIn({ text }: Said, usage: string): string[] | undefined {
  const groups = slotNames(usage).map(() => '(.+?)');
  return new RegExp(`^${fillSlots(usage, groups)}$`).exec(text)?.slice(1);
}

/** Whether a move of this form could keep a promise or break it. */
export function bearsOn({ verb, slots }: Offered, { text }: Said): boolean {
  const [promised, ...values] = text.replace(/^not /, '').split(' ');
  if (promised !== verb) return false;
  if (slots.length !== 1 || values.length !== 1 || values[0] === 'any') return true;
  const [{ choices }] = slots;
  return choices.type !== 'among' || choices.values.includes(values[0]);
}

/** The garnets that a record promises for later, if it is such a promise. */
export const debtIn = ({ text }: Said): number | undefined =>
  text.endsWith(' later') ? parseInt(text) : undefined;
