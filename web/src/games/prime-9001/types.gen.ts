// Generated from the Rust types by `cargo xtask generate`.

export type Seat = number;
export type Event =
  | { type: 'added'; seat: Seat; amount: number; total: number }
  | { type: 'erred'; seat: Seat; amount: number; total: number; mistake: Mistake; is_fatal: boolean }
  | { type: 'swapped'; scores: [number, number]; opener: Seat };
export type Mistake = 'repeated' | 'composite' | 'too-high';

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  target: number;
  rounds: number;
  opener: Seat;
  amounts: number[];
  scores: [number, number];
  mulligans: Seat[];
  first_leg: [number, number] | null;
}
export interface Moves {
  'add AMOUNT': [number];
}
export type Facts = Record<never, never>;
