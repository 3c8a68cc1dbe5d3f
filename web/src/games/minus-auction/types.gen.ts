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
}
export interface View {
  sold: number;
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
