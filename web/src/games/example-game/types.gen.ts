// Generated from the Rust types by `cargo xtask generate`.

export type Card = number;
export type Event =
  | { type: 'opened'; bids: [Card, Card] }
  | { type: 'won'; winner: Seat; prize: Card }
  | { type: 'discarded'; prize: Card };
export type Seat = number;

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  prize: Card | null;
  hands: [Card[], Card[]];
  points: [number, number];
  bids: [Card | null, Card | null];
}
export interface Moves {
  'bid CARD': [number];
}
export type Facts = Record<never, never>;
