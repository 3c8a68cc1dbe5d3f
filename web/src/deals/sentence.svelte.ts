import { ANY, fillSlots, negated, slotNames } from '../api/notation';
import type { Blank, Verb } from '../api/responses.gen';
import { t } from '../wording';
import { fillReading, wordFor } from './reading';

/** Stand for the two who are dealing. */
export const [ME, THEM] = [',me', ',them'];

/** A number with more choices than this is typed. */
export const MOST_LISTED = 30;

export interface Parties {
  me: string;
  them: string;
}

/** One way to fill a term or a fact. */
export interface Form {
  label: string;
  usage: string;
  /** In plain words, with the same slots in any order. */
  reads: string;
  words?: Verb['words'];
  cases?: Verb['cases'];
  blanks: Blank[];
}

/** The verbs that have these usages. */
export const described = (usages: string[], verbs: Verb[]): Verb[] =>
  usages.flatMap((usage) => verbs.find((verb) => verb.usage === usage) ?? []);

export const formOf = ({ usage, reads, words, cases, blanks }: Verb): Form => ({
  label: fillReading({ usage, reads }, Array(blanks.length).fill('…')),
  usage,
  reads,
  words,
  cases,
  blanks,
});

/** The promise not to make a form's move. */
export const negatedForm = (form: Form): Form => ({
  ...form,
  label: t('not', { action: form.label }),
  usage: negated(form.usage),
  reads: t('not', { action: form.reads }),
  cases: form.cases?.map(({ values, reads }) => ({ values, reads: t('not', { action: reads }) })),
});

/** `word` gives the term in plain words, for an amount or for what stands in its place. */
export const garnetsForm = (
  word: (amount: number | string) => string,
  usage: string,
  most: number,
): Form => ({
  label: word('…'),
  usage,
  reads: word(slotNames(usage)[0]),
  cases: [{ values: ['1'], reads: word(1) }],
  blanks: [{ holds: { type: 'number', low: 1, high: most }, is_several: false }],
});

/** A term or a fact that is being put together from the game's own notation. */
export class Sentence {
  usage = $state<string>();
  #values = $state<Partial<Record<string, string>>>({});

  /** `about` is whom a seat's slot names at first. */
  constructor(
    readonly forms: () => Form[],
    private readonly about: string,
  ) {}

  get form(): Form | undefined {
    return this.forms().find(({ usage }) => usage === this.usage) ?? this.forms().at(0);
  }

  /** Whether its form was picked, and is not just the first. */
  get isChosen(): boolean {
    return this.forms().some(({ usage }) => usage === this.usage);
  }

  get slots(): { name: string; blank: Blank }[] {
    const names = slotNames(this.form?.usage ?? '');
    return this.form?.blanks.map((blank, at) => ({ name: names[at].toLowerCase(), blank })) ?? [];
  }

  value(at: number): string {
    const { holds } = this.slots[at].blank;
    const isLastSeat = this.slots.findLastIndex(({ blank }) => blank.holds.type === 'seat') === at;
    const first =
      holds.type === 'number'
        ? String(Math.min(holds.high, Math.max(holds.low, 1) + (holds.high < 100 ? at : 0)))
        : holds.type === 'word'
          ? holds.values[0]
          : isLastSeat
            ? this.about
            : this.about === ME
              ? THEM
              : ME;
    return this.#values[`${this.form?.usage} ${at}`] ?? first;
  }

  set(at: number, value: string): void {
    this.#values[`${this.form?.usage} ${at}`] = value;
  }

  /** In the notation. */
  write(parties: Parties): string {
    return fillSlots(this.form?.usage ?? '', this.#spelled(parties));
  }

  words(parties: Parties): string {
    if (!this.form) return '';
    const typed = this.#spelled(parties);
    const values = typed.map((value, at) => {
      const { holds, is_several } = this.slots[at].blank;
      if (value === ANY) return t('any-in-sentence', { kind: holds.type });
      if (!value) return t('nothing');
      if (holds.type !== 'word') return value;
      const words = is_several ? value.split(' ') : [value];
      return words.map((word) => wordFor(this.form ?? {}, word)).join(' ');
    });
    const special = this.form.cases?.findLast((each) =>
      each.values.every((value, at) => value === null || value === typed[at]),
    );
    return fillReading(
      { usage: this.form.usage, reads: (special ?? this.form).reads },
      values,
      special?.values,
    );
  }

  #spelled({ me, them }: Parties): string[] {
    const spell = (value: string): string => (value === ME ? me : value === THEM ? them : value.trim());
    return this.slots.map((_, at) => spell(this.value(at)));
  }
}
