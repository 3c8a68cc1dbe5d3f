import type { Listing, VariantListing } from '../api/responses.gen';

/** A variant's fewest, usual or most seats. */
export const seats = (variant: VariantListing, size: 'fewest' | 'usual' | 'most'): number =>
  variant.roles.reduce((total, role) => total + role[size], 0);

export const fits = (game: Listing, players: number): boolean =>
  game.variants.some((variant) => seats(variant, 'fewest') <= players && players <= seats(variant, 'most'));

/** "2" or "3–16", over all of a game's variants. */
export function seatRange(game: Listing): string {
  const fewest = Math.min(...game.variants.map((variant) => seats(variant, 'fewest')));
  const most = Math.max(...game.variants.map((variant) => seats(variant, 'most')));
  return fewest === most ? `${most}` : `${fewest}–${most}`;
}
