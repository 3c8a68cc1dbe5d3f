// A verb in plain words, which the server sends with its slots' names wherever the page's language puts them.
import { slotNames } from '../api/notation';
import type { Verb } from '../api/responses.gen';
import { markParticles, resolveParticles } from '../wording/korean';

/** A slot's name, and any Korean particle after it. */
const SLOT = /\b([A-Z]{2,})\b(?:(으로|[이가은는을를과와로])(?!\p{L}))?/gu;
const PARTICLES = ['이(가)', '은(는)', '을(를)', '과(와)', '(으)로'];

/** The server made the particle agree with the slot's name. It has to agree with the value instead. */
const reopened = (particle: string): string =>
  markParticles(PARTICLES.find((both) => both.includes(particle.slice(-1))) ?? particle);

/**
 * `values` are in the order of the usage's slots. A name that occurs twice takes its values in order.
 * A slot that has an entry in `worded` is in the reading already.
 */
export function fillReading(
  { usage, reads }: Pick<Verb, 'usage' | 'reads'>,
  values: string[],
  worded: (string | null)[] = [],
): string {
  const unfilled = slotNames(usage).flatMap((name, at) => (worded[at] ? [] : { name, value: values[at] }));
  const filled = reads.replace(SLOT, (whole, name: string, particle?: string) => {
    const at = unfilled.findIndex((slot) => slot.name === name);
    if (at < 0) return whole;
    const [{ value }] = unfilled.splice(at, 1);
    return particle ? value + reopened(particle) : value;
  });
  return resolveParticles(filled);
}

/** One of a slot's words in the page's language. */
export const wordFor = ({ words }: Pick<Verb, 'words'>, value: string): string => words?.[value] ?? value;
