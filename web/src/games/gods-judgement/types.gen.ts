// Generated from the Rust types by `cargo xtask generate`.

export type Make = ('standard' | 'odd' | 'even') | 'low' | 'high';
export type Seat = number;
export type Face = number;
export type Die = number;
export type Total = number;
export type Event =
  | { type: 'rented'; seat: Seat; die: Die; make: Make }
  | { type: 'handed'; from: Seat; to: Seat; die: Die }
  | { type: 'offered'; from: Seat; to: Seat; swap: Swap }
  | { type: 'traded'; from: Seat; to: Seat; give: Die; take: Die }
  | { type: 'refitted'; seat: Seat; first: Face[]; second: Face[] }
  | { type: 'ordered'; order: Seat[] }
  | { type: 'rolled'; turn: Turn };

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  deposit: number;
  dice: Piece[];
  rented: number[];
  offers: SwapOffer[];
  order: Seat[];
  turns: Turn[];
}
export interface Piece {
  make: Make;
  holder: Seat | null;
  faces: Face[];
}
export interface SwapOffer {
  from: Seat;
  to: Seat;
  terms: Swap;
}
export interface Swap {
  give: Die;
  faces: Face[];
  take: Die;
}
export interface Turn {
  seat: Seat;
  dice: Die[];
  totals: Total[];
  throws: [Face, Face][];
  points: number;
}
export interface Moves {
  rent: [];
  'hand DIE to SEAT': [number, string];
  'trade MINE for THEIRS with SEAT': [number, number, string];
  'decline SEAT': [string];
  'withdraw SEAT': [string];
  'roll DICE for TOTALS': [number[], number[]];
  'refit FACE of DIE with PIPS of OTHER': [number, number, number, number];
}
export type Facts = Record<never, never>;
