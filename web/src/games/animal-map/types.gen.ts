// Generated from the Rust types by `cargo xtask generate`.

export type Letter = string;
export type Animal =
  | 'bear'
  | 'camel'
  | 'cat'
  | 'cow'
  | 'dog'
  | 'elephant'
  | 'fox'
  | 'frog'
  | 'horse'
  | 'lion'
  | 'monkey'
  | 'owl'
  | 'penguin'
  | 'pig'
  | 'rabbit'
  | 'snake';
export type Seat = number;
export type Event =
  | { type: 'told'; pair: Pairing }
  | { type: 'right'; seat: Seat; letter: Letter }
  | { type: 'corrected'; seat: Seat; said: Animal; pair: Pairing }
  | { type: 'finished'; seat: Seat };

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  telling: Pairing | null;
  turn: Seat;
  runs: [Run, Run];
  animals: Animal[];
}
export interface Pairing {
  letter: Letter;
  animal: Animal;
}
export interface Run {
  letters: Letter[];
  done: number;
}
export interface Moves {
  next: [];
  'name ANIMAL': [Animal];
}
export type Facts = Record<never, never>;
