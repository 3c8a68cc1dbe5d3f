import { t } from './catalogues.svelte';

/** The catalogue gives only the joint, so that no item is worded twice: "you" must not yet be given its capital. */
function joined(items: string[], lastJoint: string): string {
  return items.length < 2 ? items.join('') : items.slice(0, -1).join(', ') + lastJoint + items.at(-1);
}

/** "a, b and c". */
export const allOf = (items: string[]): string => joined(items, t('before-last-of-all'));

/** "a, b or c". */
export const anyOf = (items: string[]): string => joined(items, t('before-last-of-any'));
