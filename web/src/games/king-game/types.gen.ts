// Generated from the Rust types by `cargo xtask generate`.

export type Stage = 'electing' | 'talking' | 'signalling' | 'splitting' | 'defying' | 'crowning';
export type Seat = number;
export type Signal = 'up' | 'down';
export type Event =
  | { type: 'crowned'; king: Seat; round: number }
  | { type: 'split'; king: Seat; group: Seat[]; rest: Seat[] }
  | { type: 'defied'; seat: Seat }
  | { type: 'scored'; scorers: Seat[] };

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  stage: Stage;
  king: Seat | null;
  crowned: Seat[];
  group: Seat[];
  traitors: Seat[];
  price: number;
  rounds: Round[];
  points: number[];
  signals: (Signal | null)[];
  votes: (Seat | null)[];
}
export interface Round {
  group: Seat[];
  scorers: Seat[];
}
export interface Moves {
  'elect SEAT': [string];
  'signal SIGNAL': [Signal];
  'split SEATS': [string[]];
  treason: [];
  obey: [];
  'crown SEAT': [string];
}
export interface Facts {
  'showing SIGNAL': [Signal];
}
