// Generated from the Rust types by `cargo xtask generate`.

export type Cube = number;
export type Seat = number;
export type Event =
  | { type: 'drawn'; lot: number; cube: Cube }
  | { type: 'passed'; seat: Seat }
  | { type: 'taken'; seat: Seat; cube: Cube; chips: number; score: number }
  | { type: 'break' };

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  sold: number;
  lots?: number;
  lots_between_breaks?: number;
  all_cubes?: Cube[];
  lot: Cube | null;
  pot: Pot;
  turn: Seat;
  bidders: Bidder[];
  to_come: Cube[];
}
export interface Pot {
  chips: number;
  garnets: number;
}
export interface Bidder {
  chips: number;
  cubes: Cube[];
  score: number;
}
export interface Moves {
  take: [];
  pass: [];
  'pass garnet': [];
}
export type Facts = Record<never, never>;
