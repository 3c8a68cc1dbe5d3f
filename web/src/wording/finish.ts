// The last step of wording a message, which looks at the characters on each side of an argument.
import { inflectPronoun, resolveParticles } from './korean.ts';

/** It stands before a word such as "you", which has a capital only where it starts a sentence. Unicode keeps this code point for such private use. */
export const CAPITAL_IF_FIRST = '\ufdd0';

export function finish(text: string): string {
  return resolveParticles(inflectPronoun(text, CAPITAL_IF_FIRST))
    .replace(/(^|[.!?]\s+|\n)\ufdd0(.)/g, (_, before: string, first: string) => before + first.toUpperCase())
    .replaceAll(CAPITAL_IF_FIRST, '');
}
