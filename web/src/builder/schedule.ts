// Changes to a season's schedule. The server says what is wrong with the result.
import type {
  Final,
  Fixture,
  OptionSpec,
  Plan,
  PlannedEpisode,
  Review,
  ShownOption,
} from '../api/responses.gen';
import { t } from '../wording';
import { RULES_ON_BY_DEFAULT } from './constants.gen';

export const HOUSE_RULES = [
  {
    key: 'destroy-garnets',
    appliesTo: () => true,
    words: () => t('destroy-garnets'),
  },
  {
    key: 'honour-games',
    appliesTo: (plan: Plan) => !!plan.picker,
    words: () => t('honour-games'),
  },
  {
    key: 'real-token',
    appliesTo: (plan: Plan) => !!plan['token-until'],
    words: () => t('real-token'),
  },
];

export const hasRule = (plan: Plan, key: string): boolean =>
  Boolean(plan.rules?.[key] ?? RULES_ON_BY_DEFAULT.some((rule) => rule === key));

/** The options of a match that is being built, in the form in which a room shows its own. */
export function shownOptions(
  fixture: Fixture,
  isDaily: boolean,
  specs: OptionSpec[],
): Record<string, ShownOption> {
  const settings = { ...fixture.options, ...(isDaily ? fixture.daily : fixture.evening) };
  const shown: Record<string, ShownOption> = {};
  for (const [key, setting] of Object.entries(settings)) {
    const text = String(setting);
    const isList = specs.some((spec) => spec.key === key && spec.control.type === 'words');
    if (typeof setting === 'boolean') shown[key] = { type: 'switch', is_on: setting };
    // A schedule holds the whole list, which is the host's own text.
    else if (isList) shown[key] = { type: 'words', count: text.trim().split(/\s+/).length };
    else shown[key] = { type: 'text', text };
  }
  return shown;
}

/** What a smaller cast or a shorter final has no place for. It comes back when there is a place again. */
export interface Leftovers {
  /** In the order in which they were played, before the schedule's first. */
  episodes: PlannedEpisode[];
  /** The hidden token's last episode, as it was chosen. */
  tokenUntil?: number;
  /** The final at its longest. */
  final?: Final;
}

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
export function resize(plan: Plan, seats: number, review: Review, leftovers: Leftovers): void {
  const most = Math.max(1, seats - 2);
  plan.seats = seats;
  leftovers.episodes.push(...plan.episodes.splice(0, plan.episodes.length - most));
  while (plan.episodes.length < most) {
    const leftover = leftovers.episodes.pop();
    if (leftover) plan.episodes.unshift(leftover);
    else if (plan.final) addEpisode(plan, review);
    else break;
  }
  leftovers.tokenUntil ??= plan['token-until'];
  if (leftovers.tokenUntil) plan['token-until'] = Math.min(leftovers.tokenUntil, plan.episodes.length);
}

/** Gives the final this many games. With none, the season has no final. */
export function resizeFinal(plan: Plan, length: number, review: Review, leftovers: Leftovers): void {
  const current = plan.final?.games ?? [];
  const games = [...current, ...(leftovers.final?.games.slice(current.length) ?? [])];
  const bonus = (plan.final ?? leftovers.final)?.bonus ?? 0;
  leftovers.final = { bonus, games };
  plan.final = length ? { bonus, games: games.slice(0, length) } : undefined;
  while (plan.final && plan.final.games.length < length)
    plan.final.games.push(fresh(plan, review.duels.at(-1) ?? []));
  resize(plan, plan.seats, review, leftovers);
}

/** Adds a game of the host's own, and returns its id. */
export function invent(plan: Plan): string {
  plan.own ??= {};
  let number = 1;
  while (`own-${number}` in plan.own) number++;
  plan.own[`own-${number}`] = { name: t('my-game', { number }), rules: '' };
  return `own-${number}`;
}
