// Generated from the Rust types by `cargo xtask generate`.

export type Number = string;
export type Seat = number;
export type Request = 'swap';
export type Event =
  | { type: 'longest'; round: number; length: number }
  | { type: 'numbered'; round: number; seat: Seat; number: Number }
  | { type: 'asked'; from: Seat; to: Seat }
  | { type: 'swapped'; from: Seat; to: Seat }
  | { type: 'shown'; numbers: Number[] };

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  scale: Scale;
  cycle?: Number[];
  round: number;
  ring: Seat[];
  moved: Seat[];
  numbers: (Number | null)[];
  offers: RequestOffer[];
  history: Announcement[];
  winners: Seat[];
}
export interface Scale {
  size: number;
  wraps: boolean;
  goal: number;
}
export interface RequestOffer {
  from: Seat;
  to: Seat;
  terms: Request;
}
export interface Announcement {
  ring: Seat[];
  longest: number;
}
export interface Moves {
  'swap SEAT': [string];
  'decline SEAT': [string];
  'withdraw SEAT': [string];
}
export interface Facts {
  'number NUMBER in round ROUND': [string, number];
}
