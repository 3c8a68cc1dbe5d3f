// Generated from the Rust types by `cargo xtask generate`.

export type Seat = number;
export type Touch = 'hand';
export type Event =
  | { type: 'began'; zombies: number }
  | { type: 'cast'; seat: Seat; is_zombie: boolean }
  | { type: 'reached'; from: Seat; to: Seat }
  | { type: 'touched'; from: Seat; to: Seat }
  | { type: 'cured'; seat: Seat }
  | { type: 'counted'; period: number; humans: number; zombies: number }
  | { type: 'unmasked'; first: Seat[]; zombies: Seat[] };

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  periods: number;
  first_zombies: number;
  cure_price: number;
  census: number[];
  touches: Contact[];
  offers: TouchOffer[];
  players: (Player | null)[];
  fates: Fate[];
}
export interface Contact {
  pair: [Seat, Seat];
  period: number;
  is_fresh: boolean;
}
export interface TouchOffer {
  from: Seat;
  to: Seat;
  terms: Touch;
}
export interface Player {
  began_as_zombie: boolean;
  cures: number;
  uncovered: Seat[];
}
export interface Fate {
  is_zombie: boolean;
  points: number;
}
export interface Moves {
  'touch SEAT': [string];
  'decline SEAT': [string];
  'withdraw SEAT': [string];
  cure: [];
  buy: [];
}
export interface Facts {
  zombie: [];
  human: [];
  'cures CURES': [number];
}
