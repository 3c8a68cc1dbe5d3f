// People in a sentence, one of whom may be its reader.
import { People } from './agreement';
import { t } from './catalogues.svelte';
import { CAPITAL_IF_FIRST } from './finish';
import { allOf } from './lists';

/** An argument for a message. If `you` is among the names, it is worded as "you", and comes first. */
export function people(names: string[], you?: string | null): People {
  const others = names.filter((name) => name !== you);
  if (!names.length) return new People(CAPITAL_IF_FIRST + t('nobody'), 'nobody');
  if (others.length === names.length) return new People(allOf(names), names.length > 1 ? 'many' : 'one');
  const reader = CAPITAL_IF_FIRST + t('you');
  return new People(allOf([reader, ...others]), others.length ? 'many' : 'you');
}
