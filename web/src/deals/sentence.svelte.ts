import { fillSlots, negated, slotNames } from '../api/notation';
import type { Blank, Verb } from '../api/responses.gen';

/** Stand for the two who are dealing, so that the same words can be put to one person after another. */
export const [ME, THEM] = [',me', ',them'];

export interface Parties {
  me: string;
  them: string;
}

/** One way to fill a term or a fact. */
export interface Form {
  label: string;
  usage: string;
  /** In plain words, with the same slots. */
  reads: string;
  blanks: Blank[];
  /** The kind of promise, for grouping. */
  group: string;
}

/** The verbs that have these usages. */
export const described = (usages: string[], verbs: Verb[]): Verb[] =>
  usages.flatMap((usage) => verbs.find((verb) => verb.usage === usage) ?? []);

export const formOf = ({ usage, reads, blanks }: Verb, group: string): Form => ({
  label: fillSlots(reads, Array(blanks.length).fill('…')),
  usage,
  reads,
  blanks,
  group,
});

/** The promise not to make a form's move. */
export const negatedForm = (form: Form): Form => ({
  ...form,
  label: `not ${form.label}`,
  usage: negated(form.usage),
  reads: `not ${form.reads}`,
});

export const garnetsForm = (label: string, usage: string, most: number): Form => ({
  label,
  usage,
  reads: label.replace('…', 'GARNETS'),
  blanks: [{ holds: { type: 'number', low: 1, high: most }, is_several: false }],
  group: 'Garnets',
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
    return this.#fill(this.form?.usage, parties);
  }

  words(parties: Parties): string {
    return this.#fill(this.form?.reads, parties).replace(/\b1 garnets/, '1 garnet');
  }

  #fill(template: string | undefined, { me, them }: Parties): string {
    const spell = (value: string): string => (value === ME ? me : value === THEM ? them : value.trim());
    return fillSlots(
      template ?? '',
      this.slots.map((_, at) => spell(this.value(at))),
    );
  }
}
