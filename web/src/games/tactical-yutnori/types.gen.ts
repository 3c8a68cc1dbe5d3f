// Generated from the Rust types by `cargo xtask generate`.

export type Stage = 'choosing' | 'wagering' | 'throwing' | 'moving';
export type Seat = number;
export type Piece = { type: 'waiting' } | { type: 'on'; at: Station; trail: Station[] } | { type: 'home' };
export type Station = string;
export type Steps = string;
export type Face = 'blank' | 'marked';
export type Event =
  | { type: 'partnered'; seat: Seat; partner: Seat }
  | { type: 'wagered'; backers: [Seat[], Seat[]] }
  | { type: 'thrown'; seat: Seat; blank: Seat[]; steps: Steps }
  | { type: 'moved'; seat: Seat; step: Step }
  | { type: 'captured'; seat: Seat; victim: Seat; pieces: number }
  | { type: 'wasted'; seat: Seat };

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  stage: Stage;
  partners: [Seat | null, Seat | null];
  backers: [Seat[], Seat[]];
  order: [Seat, Seat, Seat, Seat] | null;
  turn: number;
  board: Board;
  bank: Steps[];
  steps: Step[];
  sticks: (Face | null)[];
  throw_values?: [ThrowValue, ThrowValue, ThrowValue, ThrowValue, ThrowValue];
  wagers: (Seat | null)[];
}
export interface Board {
  pieces: [[Piece, Piece], [Piece, Piece], [Piece, Piece], [Piece, Piece]];
}
export interface Step {
  from: Station;
  steps: Steps;
  short: boolean;
  to: Station | null;
}
export interface ThrowValue {
  steps: Steps;
  throws_again: boolean;
}
export interface Moves {
  'partner SEAT': [string];
  'wager on SEAT': [string];
  abstain: [];
  'throw FACE': [Face];
  'move STATION by THROW': [string, string];
  'cut STATION by THROW': [string, string];
}
export interface Facts {
  'threw FACE': [Face];
}
