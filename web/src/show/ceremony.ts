// Reads a ceremony back from the feed, since its last choice ends it and another game takes the table.
import type { FeedItem, Programme } from '../api/responses.gen';
import type { Types } from '../games/ceremony/types.gen';

type CeremonyEvent = Types['event'];

/** One thing that a ceremony decided. */
export interface Decision {
  n: number;
  kind: 'spared' | 'named';
  /** Who made the choice, if one player did. */
  by?: string;
  on: string[];
  text: string;
  /** The votes that decided it, in words. */
  votes: string[];
}

export interface Ceremony {
  stage: number;
  decisions: Decision[];
}

/** Every ceremony starts by saying who is immune. No game has an event of this name. */
const isOpening = ({ event }: FeedItem): boolean => (event as CeremonyEvent | null)?.type === 'immune';

/** The ceremony that is on, or whose death match is about to be played. */
export function latestCeremony(events: FeedItem[], programme: Programme): Ceremony | undefined {
  const isAboutDeathMatch =
    programme.act === 'death-match' && !programme.episodes[programme.episode].garnets.length;
  const stage = events.findLast(isOpening)?.stage;
  if (stage === undefined || !(programme.act === 'ceremony' || isAboutDeathMatch)) return undefined;
  // A ceremony seats those who are still in, in the season's order.
  const names = programme.names.filter((_, seat) => !programme.eliminated.includes(seat));
  const decisions: Decision[] = [];
  let votes: string[] = [];
  for (const { n, text, ...item } of events.filter((each) => each.stage === stage)) {
    const event = item.event as CeremonyEvent | null;
    if (event?.type === 'voted') {
      votes.push(text);
    } else if (event?.type === 'spared') {
      decisions.push({ n, kind: 'spared', by: names[event.by], on: [names[event.seat]], text, votes: [] });
    } else if (event?.type === 'named') {
      const by = event.cause.type === 'pick' ? names[event.cause.by] : undefined;
      decisions.push({ n, kind: 'named', by, on: event.seats.map((seat) => names[seat]), text, votes });
      votes = [];
    }
  }
  return { stage, decisions };
}
