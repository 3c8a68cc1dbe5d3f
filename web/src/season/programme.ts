import type { Listing, OptionSpec, Programme } from '../api/responses.gen';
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

/** The server sends a placeholder for a secret or a word list. This words it, and leaves any other value as it is. */
export function wordPlaceholder(value: string): string {
  if (value === '(fixed)') return t('option-fixed');
  const count = /^\((\d+) words\)$/.exec(value)?.[1];
  return count ? t('option-words', { n: Number(count) }) : value;
}

/** "tiles: 5, time limit: 10m". */
export function inWords(options: Record<string, unknown>, specs: OptionSpec[]): string {
  const entries = Object.entries(options).map(([key, value]) => {
    const title = specs.find((spec) => spec.key === key)?.title.toLowerCase() ?? key;
    return `${title}: ${t('option-value', { value: wordPlaceholder(String(value)).slice(0, 60) })}`;
  });
  return entries.join(', ');
}

/** Where these options depart from a game's summary: "Tiles: 5 instead of 9." */
export function departures(game: Listing, options: Record<string, string>): string {
  const sentences = Object.entries(options).flatMap(([key, value]) => {
    const specs = game.variants.flatMap((variant) => variant.options.filter((spec) => spec.key === key));
    const usual = specs.every((spec) => spec.default === specs[0].default) ? specs.at(0) : undefined;
    if (value === usual?.default) return [];
    if (usual?.control.type === 'switch' && value === 'yes') return usual.help;
    const name = specs.at(0)?.title ?? key;
    const help = specs.at(0)?.help ?? name;
    const shown = t('option-value', { value: wordPlaceholder(value).slice(0, 60) });
    if (!usual?.default) return t('option-set', { name, help, value: shown });
    return t('option-changed', {
      name,
      help,
      value: shown,
      usual: t('option-value', { value: usual.default }),
    });
  });
  return sentences.join(' ');
}
