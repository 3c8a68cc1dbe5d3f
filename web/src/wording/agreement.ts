// The functions by which a catalogue makes a sentence agree with its arguments. The server has the same ones.
import { FluentNumber, FluentType, type FluentFunction } from '@fluent/bundle';
import { CAPITAL_IF_FIRST } from './finish';

/** `you` is the reader alone. The reader with others is `many`. */
type Who = 'you' | 'one' | 'many' | 'nobody';

export class People extends FluentType<string> {
  readonly who: Who;

  constructor(words: string, who: Who) {
    super(words);
    this.who = who;
  }

  toString(): string {
    return this.value;
  }
}

export interface WordsForPeople {
  your(): string;
  possessive(owner: string): string;
}

const who = (value: unknown): Who => (value instanceof People ? value.who : 'one');

export const agreement = (words: WordsForPeople): Record<string, FluentFunction> => ({
  WHO: ([subject]) => who(subject),
  VERB: ([subject, singular, plural]) => (['you', 'many'].includes(who(subject)) ? plural : singular),
  YOU: ([subject, ifYou, otherwise]) => (who(subject) === 'you' ? ifYou : otherwise),
  POSSESSIVE: ([owner]) =>
    who(owner) === 'you' ? CAPITAL_IF_FIRST + words.your() : words.possessive(String(owner.valueOf())),
  ORDINAL: ([place]) =>
    new FluentNumber(Number(place.valueOf()), { type: 'ordinal' } as Intl.NumberFormatOptions),
});
