// A season's record in words.
import type { Listing, Mark, Programme } from '../api/responses.gen';
import { people, t, type People } from '../wording';
import { nameOf } from './programme';

/** A season's seats as an argument of a message. */
export const who = ({ names, you }: Programme, seats: number[]): People =>
  people(
    seats.map((seat) => names[seat]),
    you === null ? null : names[you],
  );

/** Why a player is in an episode's death match: "came last". */
export function causeOf(programme: Programme, at: number, seat: number): string | undefined {
  const cause = programme.episodes.at(at)?.namings.findLast((each) => each.seat === seat)?.cause;
  if (!cause) return undefined;
  if (cause.type === 'pick') return t('cause-pick', { by: who(programme, [cause.by]) });
  if (cause.type === 'token') return t('cause-token', { by: who(programme, [cause.by]) });
  return t('cause', { cause: cause.type });
}

const bracketed = (cause: string): string => cause && t('in-brackets', { cause });

/** The players of the match that is on or about to be, in the order in which they were named. */
export function rivals({ episodes, episode, playing }: Programme): number[] {
  const order = episodes.at(episode)?.namings.map(({ seat }) => seat) ?? [];
  return playing.toSorted((a, b) => order.indexOf(a) - order.indexOf(b));
}

/** An episode as far as it has got, or else its two games. */
export function episodeStory(programme: Programme, at: number, games: Listing[]): string {
  const { marks, ...episode } = programme.episodes[at];
  const [main, death] = [episode.main, episode.death].map((id) => nameOf(games, id));
  if (marks.every((mark) => !mark)) return t('story-to-come', { main, death });
  // The reader is named first, so their cause must come first too.
  const marked = (mark: Mark): number[] =>
    marks
      .flatMap((each, seat) => (each === mark ? seat : []))
      .toSorted((a, b) => Number(b === programme.you) - Number(a === programme.you));
  const [survivors, losers, quitters] = [marked('survived'), marked('eliminated'), marked('quit')];
  const causes = (seats: number[]): string =>
    [...new Set(seats.flatMap((seat) => causeOf(programme, at, seat) ?? []))].join('; ');
  const { winners } = episode;
  const won =
    winners.length > 3
      ? t('story-many-won', { n: winners.length, main })
      : t('story-won', { winners: who(programme, winners), main });
  let then = t('story-next', { death });
  if (losers.length) {
    then = t('story-beat', {
      survivors: who(programme, survivors),
      survivorsCause: bracketed(causes(survivors)),
      losers: who(programme, losers),
      losersCause: bracketed(causes(losers)),
      death,
    });
  } else if (quitters.length) {
    then = t('story-quit', { quitters: who(programme, quitters), cause: bracketed(causes(quitters)) });
  }
  if (episode.retries) then += ` ${t('story-retried', { n: episode.retries })}`;
  return `${won} ${then}`;
}
