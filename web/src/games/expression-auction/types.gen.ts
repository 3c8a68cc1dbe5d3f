// Generated from the Rust types by `cargo xtask generate`.

export type Token = string;
export type Fate = { type: 'sold'; to: Seat } | { type: 'void' } | { type: 'unsold' };
export type Seat = number;
export type Cube = number;
export type Text = string;
export type Event =
  | { type: 'offered'; lot: number; tiles: Token[] }
  | { type: 'bid'; seat: Seat; amount: number }
  | { type: 'hammered'; lot: number; fate: Fate }
  | { type: 'break' }
  | { type: 'worked'; seat: Seat; sum: Sum | null };

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  lots: Token[][];
  fates: Fate[];
  is_break: boolean;
  bid: Bid | null;
  bidders: Bidder[];
  target?: number;
  mystery_cube?: Cube;
}
export interface Bid {
  seat: Seat;
  amount: number;
}
export interface Bidder {
  cubes: Cube[];
  tiles: Token[];
  sum: Sum | null;
}
export interface Sum {
  tiles: Token[];
  value: Text;
}
export interface Moves {
  'bid AMOUNT': [number];
  pass: [];
  'pass at AMOUNT': [number];
}
export type Facts = Record<never, never>;
