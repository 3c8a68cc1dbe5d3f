/** A face with its name and note is this much taller than it is wide. */
const PERSON_SHAPE = 1.25;

/**
 * Where someone stands in an oval ring of this size, `turn` of the way round it. `across` and `along` run from -1 to 1,
 * and the ring starts where `along` is 1. Equal angles would crowd the ends of a flat ring, so neighbours are equally
 * far apart in whichever direction separates them.
 */
export function placeInRing(turn: number, width: number, height: number): { across: number; along: number } {
  const [wide, tall] = [width * PERSON_SHAPE || 1, height || 1];
  // A quarter of the ring is this long, if each step counts only its larger direction.
  const quarter = Math.hypot(wide, tall);
  const halfTurns = Math.round(turn * 2);
  const offset = turn - halfTurns / 2;
  const distance = Math.abs(offset) * 4 * quarter;
  const isGoingAcross = distance <= wide ** 2 / quarter;
  const angle = isGoingAcross ? Math.asin(distance / wide) : Math.acos((quarter - distance) / tall);
  const whole = halfTurns * Math.PI + Math.sign(offset) * angle;
  return { across: Math.sin(whole), along: Math.cos(whole) };
}
