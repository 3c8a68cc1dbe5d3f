// Generated from the Rust types by `cargo xtask generate`.

export type Card = number;
export type Boost = string;
export type Seat = number;
export type Event =
  | { type: 'played'; plays: [Play, Play]; winner: Seat | null }
  | { type: 'endangered'; seat: Seat }
  | { type: 'rescued'; seat: Seat }
  | { type: 'lost'; seat: Seat }
  | { type: 'refilled'; seat: Seat }
  | { type: 'renewed' };

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  sides: [Side, Side];
  emergency: Emergency | null;
  sealed: (Play | null)[];
}
export interface Side {
  hand: Card[];
  discards: Card[];
  boosts: Boost[];
}
export interface Emergency {
  owner: Seat;
  cards: Card[];
  chances: number;
}
export interface Play {
  card: Card;
  boost: Boost | null;
}
export interface Moves {
  'play CARD': [number];
  'play CARD BOOST': [number, '+1' | '+2' | '+3'];
}
export type Facts = Record<never, never>;
