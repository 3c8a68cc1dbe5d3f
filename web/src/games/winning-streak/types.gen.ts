// Generated from the Rust types by `cargo xtask generate`.

export type Seat = number;
export type Throw = 'rock' | 'paper' | 'scissors';
export type Event =
  | { type: 'lined'; order: Seat[] }
  | { type: 'returned'; seats: Seat[]; order: Seat[] }
  | { type: 'drew'; runner: Seat; opponent: Seat; throw: Throw }
  | { type: 'thrown'; runner: Seat; opponent: Seat; hand: Hand; streak: number };

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  game: number;
  order: Seat[];
  returning: Seat[];
  runs: [Run, Run];
  runner: Seat | null;
  draws: number;
  most_draws?: number;
  sealed: (Throw | null)[];
}
export interface Run {
  hands: Hand[];
  streak: number;
  best: number;
  last: Throw | null;
}
export interface Hand {
  throw: Throw;
  answer: Throw;
  won: boolean;
}
export interface Moves {
  'throw THROW against SEAT': [Throw, string];
}
export interface Facts {
  'threw THROW': [Throw];
}
