import type { Verdict } from '../../api/responses.gen';

/** A ranked seat's place, from 1. Those who tied share the best of theirs. */
export function placeOf({ ranking }: Verdict, seat: number): number {
  const tier = ranking.findIndex((seats) => seats.includes(seat));
  return ranking.slice(0, tier).flat().length + 1;
}
