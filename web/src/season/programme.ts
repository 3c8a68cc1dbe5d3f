import type { Listing, Programme } from '../api/responses.gen';
import { language, t } from '../wording';

/** In a schedule, it stands for a death match that its players choose. */
export const PICKER = 'picker';

export const won = (amount: number): string => t('money', { amount: amount.toLocaleString(language) });

export const nameOf = (games: Listing[], id: string): string =>
  games.find((game) => game.id === id)?.name ?? (id === PICKER ? t('game-of-their-choice') : id);

/** Whether it is a series between two players, with no episodes. */
export const isSeries = ({ episodes }: Programme): boolean => !episodes.length;

/** "Episode 3", or "The final". */
export const whereabouts = ({ episodes, episode, first_episode }: Programme): string =>
  episode < episodes.length ? t('episode', { n: episode + first_episode }) : t('final');

const winsNeeded = (games: number): number => Math.floor(games / 2) + 1;

/** "Episode 3 · Main Match". */
export function heading(programme: Programme): string {
  const { act, finale, names } = programme;
  if (isSeries(programme)) {
    const wins = names.map(
      (name, seat) => `${name} ${finale.filter(({ winner }) => winner === seat).length}`,
    );
    return t('series-heading', {
      games: finale.length,
      needed: winsNeeded(finale.length),
      wins: wins.join(', '),
    });
  }
  if (['main-match', 'ceremony', 'death-match'].includes(act)) {
    return t('episode-heading', { episode: whereabouts(programme), act });
  }
  if (act === 'items' || finale.length < 2) return t('final');
  return t('final-heading', { games: finale.length, needed: winsNeeded(finale.length) });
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
  return place ? t('placing', { place, players: names.length }) : undefined;
}
