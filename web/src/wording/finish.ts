// The last step of wording a message, which looks at the characters on each side of an argument.
import { inflectGerunds, inflectPronoun, markParticles, resolveParticles } from './korean.ts';

/** It stands before a word such as "you", which has a capital only where it starts a sentence. Unicode keeps this code point for such private use. */
export const CAPITAL_IF_FIRST = '\ufdd0';

/** It stands for a full stop straight after an argument. That is left out if the argument has ended the sentence itself, as "Gyul! Hap!" does. */
const STOP_IF_OPEN = '\ufdd7';

/** Puts marks into a run of a catalogue's own text, for whatever depends on the arguments beside it. */
export const mark = (text: string): string => markParticles(text).replace(/^\.(?!\.)/, STOP_IF_OPEN);

export function finish(text: string): string {
  return resolveParticles(inflectGerunds(inflectPronoun(text, CAPITAL_IF_FIRST)))
    .replace(/([.!?])\ufdd7+/g, '$1')
    .replace(/\ufdd7+/g, '.')
    .replace(/(^|[.!?]\s+|\n)\ufdd0(.)/g, (_, before: string, first: string) => before + first.toUpperCase())
    .replaceAll(CAPITAL_IF_FIRST, '');
}
