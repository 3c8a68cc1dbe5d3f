// Generated from the Rust types by `cargo xtask generate`.

export type Power =
  | { type: 'void' }
  | { type: 'copy' }
  | { type: 'order' }
  | { type: 'in-game'; leg: Leg; id: Text; help: string };
export type Leg = number;
export type Text = string;
export type Seat = number;
export type Event =
  | { type: 'gave'; seat: Seat; finalist: Seat; number: Number; what: string }
  | { type: 'voided'; seat: Seat; number: Number }
  | { type: 'copied'; seat: Seat; number: Number }
  | { type: 'ordered'; seat: Seat; game: string };
export type Number = number;

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  games: string[];
  lots: Lot[];
  opener: Leg;
  favours: (Seat | null)[];
}
export interface Lot {
  power: Power;
  drawn_by: Seat;
  holder: Seat | null;
  copies: number;
}
export interface Moves {
  'favour SEAT': [string];
  'void ITEM': [number];
  'copy ITEM': [number];
  'begin with GAME': [number];
}
export type Facts = Record<never, never>;
