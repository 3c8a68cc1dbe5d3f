// What a deal's record promises or tells.
import type { Offered, Record as Said, SlotValue } from '../api/responses.gen';

/** What is in each slot, if the record is a fact with this usage. */
export function toldValues({ content }: Said, usage: string): SlotValue[] | undefined {
  return content?.type === 'fact' && content.usage === usage ? content.values : undefined;
}

/** What is in each slot, if the record is a promise to make a move with this usage. A slot left open is null. */
export function promisedValues({ content }: Said, usage: string): (SlotValue | null)[] | undefined {
  if (content?.type !== 'move' || content.usage !== usage || content.is_negated) return undefined;
  return content.values;
}

/** Whether a move of this form could keep a promise or break it. */
export function bearsOn({ usage, slots }: Offered, { content }: Said): boolean {
  if (content?.type !== 'move' || content.usage !== usage) return false;
  const [value] = content.values;
  if (slots.length !== 1 || value === null) return true;
  const [{ choices }] = slots;
  return choices.type !== 'among' || choices.values.includes(String(value));
}

/** The garnets that a record promises for later, if it is such a promise. */
export const debtIn = ({ content }: Said): number | undefined =>
  content?.type === 'debt' ? content.garnets : undefined;
