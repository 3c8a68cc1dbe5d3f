// Changes to a season's schedule. The server says what is wrong with the result.
import type { Fixture, Plan, Review } from '../api/responses.gen';

export const fixtures = ({ episodes, final, picker }: Plan): Fixture[] => [
  ...episodes.flatMap(({ main, death }) => [main, death]),
  ...(final?.games ?? []),
  ...(picker?.games ?? []),
];

/** One of the games that fit, and if possible one that the season does not have yet. */
export function fresh(plan: Plan, fitting: Fixture[]): Fixture {
  const used = fixtures(plan).map(({ game }) => game);
  return { ...(fitting.find(({ game }) => !used.includes(game)) ?? fitting.at(0) ?? { game: '' }) };
}

/** Adds a first episode, which has the largest cast, so that the others keep theirs. */
export function addEpisode(plan: Plan, { mains, duels }: Review): void {
  plan.episodes.unshift({ main: fresh(plan, mains.at(0) ?? []), death: fresh(plan, duels[0]) });
}

/** A final needs the episodes to leave two players, so they come and go with the cast. */
export function resize(plan: Plan, seats: number, review: Review): void {
  plan.seats = seats;
  while (plan.episodes.length > Math.max(1, seats - 2)) plan.episodes.shift();
  while (plan.final && plan.episodes.length < seats - 2) addEpisode(plan, review);
  plan['token-until'] &&= Math.min(plan['token-until'], plan.episodes.length);
}

/** Adds a game of the host's own, and returns its id. */
export function invent(plan: Plan): string {
  plan.own ??= {};
  let number = 1;
  while (`own-${number}` in plan.own) number++;
  plan.own[`own-${number}`] = { name: `My game ${number}`, rules: '' };
  return `own-${number}`;
}
