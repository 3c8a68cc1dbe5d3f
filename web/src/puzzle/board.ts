// The day's nine tiles. A change to these draws gives people with an older page another puzzle.
import type { Colour, Ground, Shape, Tile } from '../games/gyul-hap/types.gen';

const COLOURS: Colour[] = ['red', 'yellow', 'blue'];
const SHAPES: Shape[] = ['circle', 'triangle', 'square'];
const GROUNDS: Ground[] = ['white', 'grey', 'black'];
const FEATURES = ['colour', 'shape', 'ground'] as const;
const FEWEST_HAPS = 3;

export const PLACES = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** Three places as they are shown and stored: "1·5·9". */
export const trio = (places: number[]): string => places.toSorted().join('·');
export const placesOf = (trio: string): number[] => trio.split('·').map(Number);

export const TRIOS = PLACES.flatMap((a) =>
  PLACES.slice(a).flatMap((b) => PLACES.slice(b).map((c) => trio([a, b, c]))),
);

/** A feature that two of the tiles share and the third does not. A hap has none. */
export const flaw = (tiles: Tile[], trio: string): keyof Tile | undefined =>
  FEATURES.find((feature) => new Set(placesOf(trio).map((place) => tiles[place - 1][feature])).size === 2);

export const haps = (tiles: Tile[]): string[] => TRIOS.filter((trio) => !flaw(tiles, trio));

/** Mulberry32. It uses only 32-bit integers, so every browser draws the same. */
function draws(seed: number): (bound: number) => number {
  return (bound) => {
    seed = (seed + 0x6d2b79f5) | 0;
    let bits = Math.imul(seed ^ (seed >>> 15), seed | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) % bound;
  };
}

export function deal(seed: number): Tile[] {
  const below = draws(seed);
  for (;;) {
    const pack = COLOURS.flatMap((colour) =>
      SHAPES.flatMap((shape) => GROUNDS.map((ground) => ({ colour, shape, ground }))),
    );
    const tiles = PLACES.flatMap(() => pack.splice(below(pack.length), 1));
    if (haps(tiles).length >= FEWEST_HAPS) return tiles;
  }
}
