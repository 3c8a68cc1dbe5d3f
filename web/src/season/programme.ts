import type { FeedItem, Listing, Programme } from '../api/responses.gen';

const isCurtain = ({ event }: FeedItem): boolean => (event as { type?: string } | null)?.type === 'curtain';

/** The events of the game that is on the table now. */
export const sinceCurtain = (events: FeedItem[]): FeedItem[] =>
  events.slice(events.findLastIndex(isCurtain) + 1);

/** Whether an event has words for the feed. */
export const isNews = (item: FeedItem): boolean => item.showing !== 'once' && !isCurtain(item);

export const won = (amount: number): string => `₩${amount.toLocaleString('en-GB')}`;

export const nameOf = (games: Listing[], id: string): string =>
  games.find((game) => game.id === id)?.name ?? id;

/** "Episode 3 · Main Match". */
export function heading({ act, episode, finale }: Programme): string {
  const part = { 'main-match': 'Main Match', ceremony: 'Ceremony', 'death-match': 'Death match' }[
    act as string
  ];
  if (part) return `Episode ${episode + 1} · ${part}`;
  return act === 'items' || finale.length < 2 ? 'The final' : `The final · best of ${finale.length}`;
}
