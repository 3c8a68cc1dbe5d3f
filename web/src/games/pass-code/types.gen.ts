// Generated from the Rust types by `cargo xtask generate`.

export type Phase = 'choosing' | 'asking' | 'replying';
export type Seat = number;
export type Text = string;
export type Event =
  | { type: 'exchanged'; exchange: Exchange }
  | { type: 'declined'; seat: Seat }
  | { type: 'corrected'; exchange: Exchange }
  | { type: 'doubled'; seat: Seat };

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  phase: Phase;
  round: number;
  doubled_round?: number;
  turn: Seat;
  passwords: [string | null, string | null];
  range_banned: Seat[];
  exchanges: Exchange[];
}
export interface Exchange {
  by: Seat;
  question: Text;
  statement?: string;
  is_free: boolean;
  answer: boolean | null;
  guess: string | null;
  marks: [boolean, boolean, boolean, boolean];
}
export interface Moves {
  'password CODE': [string];
  'ask QUESTION': [string];
  'guess CODE': [string];
  'question TEXT': [string];
  'answer REPLY': ['yes' | 'no'];
  'answer REPLY as range': ['yes' | 'no'];
  decline: [];
  'correct SEAT': [string];
}
export type Facts = Record<never, never>;
