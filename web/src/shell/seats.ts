import type { Listing, VariantListing } from '../api/responses.gen';
import { t } from '../wording';

/** A variant's fewest, usual or most seats. */
export const seats = (variant: VariantListing, size: 'fewest' | 'usual' | 'most'): number =>
  variant.roles.reduce((total, role) => total + role[size], 0);

export const fits = (game: Listing, players: number): boolean =>
  game.variants.some((variant) => seats(variant, 'fewest') <= players && players <= seats(variant, 'most'));

/** "2 players", "3–16 players" or "2 players + helpers", over all of a game's variants. */
export function players({ variants }: Listing): string {
  const fewest = Math.min(...variants.map(({ roles }) => roles[0].fewest));
  const most = Math.max(...variants.map(({ roles }) => roles[0].most));
  const size = fewest === most ? most : `${fewest}–${most}`;
  return variants.some(({ roles }) => roles.length > 1)
    ? t('players-and-helpers', { size })
    : t('players', { size });
}
