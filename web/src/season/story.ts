// A season's record in words.
import type { Cause, Listing, Mark, Programme } from '../api/responses.gen';
import { list } from '../kit/words';
import { nameOf } from './programme';

function why(cause: Cause, names: string[]): string {
  if (cause.type === 'pick') return `picked by ${names[cause.by]}`;
  if (cause.type === 'token') return `sent by ${names[cause.by]}'s token`;
  return {
    rule: "sent by the game's rule",
    last: 'came last',
    vote: 'voted in',
    'tied-vote': 'by lot, after a tied vote',
    lot: 'drawn by lot',
    'no-choice': 'the only choice',
  }[cause.type];
}

/** Why a player is in an episode's death match: "came last". */
export function causeOf({ episodes, names }: Programme, at: number, seat: number): string | undefined {
  const naming = episodes.at(at)?.namings.findLast((each) => each.seat === seat);
  return naming && why(naming.cause, names);
}

/** "Ann (came last)". */
function withCause(programme: Programme, at: number, seat: number): string {
  const cause = causeOf(programme, at, seat);
  return programme.names[seat] + (cause ? ` (${cause})` : '');
}

/** The players of the match that is on or about to be, in the order in which they were named. */
export function rivals({ episodes, episode, playing }: Programme): number[] {
  const order = episodes.at(episode)?.namings.map(({ seat }) => seat) ?? [];
  return playing.toSorted((a, b) => order.indexOf(a) - order.indexOf(b));
}

/** An episode as far as it has got, or else its two games. */
export function episodeStory(programme: Programme, at: number, games: Listing[]): string {
  const { marks, ...episode } = programme.episodes[at];
  const [main, death] = [episode.main, episode.death].map((id) => nameOf(games, id));
  const who = (mark: Mark): string =>
    list(marks.flatMap((each, seat) => (each === mark ? withCause(programme, at, seat) : [])));
  if (marks.every((mark) => !mark)) return `${main}, then ${death}`;
  const winners = episode.winners.map((seat) => programme.names[seat]);
  const won = `${winners.length > 3 ? `${winners.length} players` : list(winners) || 'Nobody'} won ${main}`;
  const then = who('eliminated')
    ? `${who('survived')} beat ${who('eliminated')} at ${death}`
    : who('quit')
      ? `${who('quit')} quit`
      : `Then ${death}`;
  return [won, then].map((part) => part + (part.endsWith('!') ? '' : '.')).join(' ');
}
