// What is kept between visits. Only the calls are stored, and they are judged afresh, so no record can contradict its board.
import { keepsakes } from '../api/keepsakes';
import { PLACES, TRIOS } from './board';

export const GYUL = 'gyul';

export interface Attempt {
  day: number;
  /** What its tiles are drawn from. The server keeps each day's back until that day. */
  seed: number;
  /** When the tiles were shown and when the latest call was made, in milliseconds since 1970. */
  began: number;
  called: number;
  /** Each is a trio or `GYUL`. */
  calls: string[];
  picked: number[];
}

interface Progress {
  attempt?: Attempt;
  /** The days whose puzzles were finished. */
  solved: number[];
}

const isWhole = (value: unknown): value is number => Number.isSafeInteger(value);
const fields = (value: unknown): Partial<Record<string, unknown>> => ({ ...Object(value) });
const items = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function readAttempt(kept: unknown): Attempt | undefined {
  const { day, seed, began, called, calls, picked } = fields(kept);
  if (!isWhole(day) || !isWhole(began) || !isWhole(called)) return undefined;
  return {
    day,
    // The first release drew the tiles from the day itself.
    seed: isWhole(seed) ? seed : day,
    began,
    called,
    calls: items(calls).flatMap((call) => [GYUL, ...TRIOS].find((known) => known === call) ?? []),
    picked: [...new Set(items(picked))].flatMap((at) => PLACES.find((place) => place === at) ?? []).slice(-3),
  };
}

/** Whatever is stored may be damaged, and only its sound parts are taken. */
export function readProgress(): Progress {
  const { attempt, solved } = fields(keepsakes.puzzle());
  return { attempt: readAttempt(attempt), solved: items(solved).filter(isWhole) };
}
