import type { BackdropName } from './backdrops.ts';
import { air } from './scenes-air.ts';
import { indoors } from './scenes-indoors.ts';
import { land } from './scenes-land.ts';
import { water } from './scenes-water.ts';

interface Pose {
  /** Degrees clockwise, applied after mirroring. */
  turn?: number;
  mirror?: true;
  opacity?: number;
  /** Paints the whole icon in one colour, for shadows and for dark icons on dark skies. */
  ink?: `#${string}`;
}

/** A Noto icon, its centre on the 200 x 280 card, and the side of its square. */
export type Layer = [icon: string, x: number, y: number, size: number, pose?: Pose];

export interface Scene {
  backdrop: BackdropName;
  /** SVG path data for strings and ropes, drawn behind the layers. */
  thread?: string;
  /** From back to front. */
  layers: Layer[];
}

/** The deck, in the order of the lines of crates/games/src/image_game/pictures.txt. */
export const scenes: Scene[] = [...air, ...water, ...land, ...indoors];
