import type { Listing, Programme } from '../api/responses.gen';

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
