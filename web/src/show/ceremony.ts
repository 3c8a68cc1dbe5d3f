// Reads a ceremony back from the feed, since its last choice ends it and another game takes the table.
import type { FeedItem, Programme } from '../api/responses.gen';
import type { Types as Briefing } from '../games/briefing/types.gen';
import type { Types } from '../games/ceremony/types.gen';

type CeremonyEvent = Types['event'];

/** One thing that a ceremony decided. */
export interface Decision {
  n: number;
  kind: 'spared' | 'named' | 'token';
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
  // The hidden token is played in the briefing that follows, which has the season's own seats.
  for (const { n, text, ...item } of events.filter((each) => each.stage > stage)) {
    const event = item.event as Briefing['event'] | null;
    if (event?.type !== 'played' || !('stand_in' in event)) continue;
    const [by, on] = [programme.names[event.seat], [programme.names[event.stand_in]]];
    decisions.push({ n, kind: 'token', by, on, text, votes: [] });
  }
  return { stage, decisions };
}
