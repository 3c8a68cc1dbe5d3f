// Generated from the Rust types by `cargo xtask generate`.

export type Seat = number;
export type Event =
  | { type: 'settled'; large: Seat[]; small: Seat[] }
  | { type: 'cast'; seat: Seat; is_burglar: boolean }
  | { type: 'exiled'; round: number; from_large: Seat; from_small: Seat }
  | { type: 'tallied'; gold: number[] }
  | { type: 'unmasked'; burglar: Seat; gold: number[] };

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  rounds: number;
  record: Record;
  villages: [Seat[], Seat[]];
  burglar: Seat | null;
  gold: number[];
  votes: (Seat | null)[];
}
export interface Record {
  first: [Seat[], Seat[]];
  purse: number;
  spares_exile: boolean;
  exiles: [Seat, Seat][];
  tallies: Tally[];
}
export interface Tally {
  gold: number[];
}
export interface Moves {
  'exile SEAT': [string];
}
export interface Facts {
  burglar: [];
  honest: [];
  'voted SEAT': [string];
}
