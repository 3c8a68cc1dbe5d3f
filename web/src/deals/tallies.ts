import type { Fate, Record as Said } from '../api/responses.gen';
import { copies } from '../kit/words';

/** The giver of each promise or fact that met this fate. */
export const givers = (records: Said[], fate: Fate): string[] =>
  records.filter((record) => record.fate === fate).map(({ from }) => from);

/** The names that come most often, and how often. */
export function leaders(tally: string[]): { names: string[]; amount: number } {
  const all = [...new Set(tally)];
  const amount = Math.max(0, ...all.map((name) => copies(tally, name)));
  return { names: all.filter((name) => copies(tally, name) === amount), amount };
}
