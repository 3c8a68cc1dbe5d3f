// Generated from the Rust types by `cargo xtask generate`.

export type Aim = 'add' | 'reduce';
export type Amount = number;
export type Event =
  { type: 'opened'; number: number; round: Round } | { type: 'tie-broken'; winner: Seat; wish: Wish };
export type Seat = number;

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  game: number;
  rounds: number;
  opening_target: number;
  scores: Scores;
  history: Round[];
  sealed: [Wish | null, Wish | null];
}
export interface Scores {
  target: number;
  points: [number, number];
}
export interface Round {
  wishes: [Wish, Wish];
  granted: [boolean, boolean];
  after: Scores;
}
export interface Wish {
  aim: Aim;
  amount: Amount;
}
export interface Moves {
  'add AMOUNT': [number];
  'reduce AMOUNT': [number];
}
export type Facts = Record<never, never>;
