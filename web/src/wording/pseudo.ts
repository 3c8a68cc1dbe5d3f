// A third language for the tests, made from the English catalogues. Its vowels have accents, so a word without one has
// been left in the code. It is a quarter longer than English, so it also finds what does not fit.
// crates/macros/src/pseudo.rs does the same for the server.
import { Visitor, type CallArguments, type TextElement } from '@fluent/syntax';

export const PSEUDO_LANGUAGE = 'en-XA';

const VOWELS: Record<string, string> = { a: 'áá', e: 'éé', o: 'óó', i: 'í', u: 'ú' };

const accented = (text: string): string => text.replace(/[aeiou]/g, (vowel) => VOWELS[vowel]);

/** Puts the message that it visits into the language. */
export class Accents extends Visitor {
  visitTextElement(element: TextElement): void {
    element.value = accented(element.value);
  }

  visitCallArguments({ positional }: CallArguments): void {
    for (const argument of positional) {
      if (argument.type === 'StringLiteral') argument.value = accented(argument.value);
    }
  }
}
