// Generated from the Rust types by `cargo xtask generate`.

export type Seat = number;
export type Team = 'red' | 'blue';
export type Event =
  | { type: 'teams'; red: Seat[]; blue: Seat[] }
  | { type: 'weighed'; round: Round }
  | { type: 'won'; team: Team };

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  teams: [Seat[], Seat[]];
  allotted: [number, number];
  points: [number, number];
  goal: number;
  rounds: Round[];
  lockers: (Locker | null)[];
}
export interface Round {
  winner: Team | null;
  told: number;
}
export interface Locker {
  beans: number;
  sealed: number | null;
  given: number[];
}
export interface Moves {
  'beans BEANS': [number];
}
export interface Facts {
  'left BEANS': [number];
  'sealed BEANS': [number];
}
