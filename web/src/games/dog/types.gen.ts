// Generated from the Rust types by `cargo xtask generate`.

export type Noise = string;
export type Letter = string;
export type Seat = number;
export type Text = string;
export type Event =
  | { type: 'posed'; round: number; puzzle: Puzzle }
  | { type: 'shown'; place: number; noise: Noise; letter: Letter }
  | { type: 'passed'; seat: Seat }
  | { type: 'tried'; seat: Seat; answer: Text }
  | { type: 'wrong'; seat: Seat }
  | { type: 'ended'; round: Round };

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  wins: number;
  points: [number, number];
  puzzle: Puzzle;
  locked: Seat[];
  asking: Seat[];
  sentence: Text | null;
  past: Round[];
}
export interface Puzzle {
  code: (Noise | null)[];
  shown: Letter[];
}
export interface Round {
  sentence: Text;
  winner: Seat | null;
}
export interface Moves {
  'answer SENTENCE': [string];
  pass: [];
}
export type Facts = Record<never, never>;
