type Point = [x: number, y: number];

/** The start, and then each corner in the order in which it is reached. In percent of the board. */
const CORNERS: Point[] = [
  [92, 92],
  [92, 8],
  [8, 8],
  [8, 92],
];

const between = ([x, y]: Point, [toX, toY]: Point, share: number): Point => [
  x + (toX - x) * share,
  y + (toY - y) * share,
];

const ring = Array.from({ length: 20 }, (_, at): [string, Point] => {
  const side = Math.floor(at / 5);
  return [at ? String(at) : 'start', between(CORNERS[side], CORNERS[(side + 1) % 4], (at % 5) / 5)];
});

const diagonal = (names: string[], from: number): [string, Point][] =>
  names.map((name, at) => [name, between(CORNERS[from], CORNERS[(from + 2) % 4], (at + 1) / 6)]);

export const STATIONS: Record<string, Point> = Object.fromEntries([
  ...ring,
  ...diagonal(['a1', 'a2', 'centre', 'a3', 'a4'], 1),
  ...diagonal(['b1', 'b2', 'centre', 'b3', 'b4'], 2),
]);

export const JUNCTIONS = ['start', '5', '10', '15', 'centre'];
