import type { Listing, Programme } from '../api/responses.gen';
import { ordinal } from '../kit/words';

/** In a schedule, it stands for a death match that its players choose. */
export const PICKER = 'picker';

export const won = (amount: number): string => `₩${amount.toLocaleString('en-GB')}`;

export const nameOf = (games: Listing[], id: string): string =>
  games.find((game) => game.id === id)?.name ?? (id === PICKER ? 'a game of their choice' : id);

/** Whether it is a series between two players, with no episodes. */
export const isSeries = ({ episodes }: Programme): boolean => !episodes.length;

/** "Episode 3", or "The final". */
export const whereabouts = ({ episodes, episode, first_episode }: Programme): string =>
  episode < episodes.length ? `Episode ${episode + first_episode}` : 'The final';

/** "Episode 3 · Main Match". */
export function heading(programme: Programme): string {
  const { act, finale, names } = programme;
  if (isSeries(programme)) {
    const wins = names.map(
      (name, seat) => `${name} ${finale.filter(({ winner }) => winner === seat).length}`,
    );
    return `Best of ${finale.length} · ${wins.join(', ')}`;
  }
  const part = { 'main-match': 'Main Match', ceremony: 'Ceremony', 'death-match': 'Death match' }[
    act as string
  ];
  if (part) return `${whereabouts(programme)} · ${part}`;
  return act === 'items' || finale.length < 2 ? 'The final' : `The final · best of ${finale.length}`;
}

/** "5th of 13", for a contestant whose place is settled. */
export function placing(
  { names, eliminated, champion, finale }: Programme,
  seat: number,
): string | undefined {
  const place =
    seat === champion
      ? 1
      : eliminated.includes(seat)
        ? names.length - eliminated.indexOf(seat)
        : champion !== null && finale.length
          ? 2
          : 0;
  return place ? `${ordinal(place)} of ${names.length}` : undefined;
}

/** "tiles: 5, time limit: 10m". */
export const inWords = (options: Record<string, unknown>): string =>
  Object.entries(options)
    .map(([key, value]) => `${key.replaceAll('-', ' ')}: ${String(value).slice(0, 60)}`)
    .join(', ');

/** Where these options depart from a game's summary: "Tiles: 5 instead of 9." */
export function departures(game: Listing, options: Record<string, string>): string {
  const sentences = Object.entries(options).flatMap(([key, value]) => {
    const specs = game.variants.flatMap((variant) => variant.options.filter((spec) => spec.key === key));
    const usual = specs.every((spec) => spec.default === specs[0].default) ? specs.at(0) : undefined;
    if (value === usual?.default) return [];
    if (usual?.control.type === 'switch' && value === 'yes') return usual.help;
    const words = inWords({ [key]: value }) + (usual?.default ? ` instead of ${usual.default}` : '');
    return `${words[0].toUpperCase()}${words.slice(1)}.`;
  });
  return sentences.join(' ');
}
