// Generated from the Rust types by `cargo xtask generate`.

export type Phase =
  | { type: 'choosing' }
  | { type: 'asking' }
  | { type: 'answering' }
  | { type: 'replying' }
  | { type: 'weighing' }
  | { type: 'pleading' }
  | { type: 'paying'; seat: Seat };
export type Seat = number;
export type Digit = number;
export type Text = string;
export type Event =
  | { type: 'doubled'; seat: Seat }
  | { type: 'asked'; seat: Seat; question: Text }
  | { type: 'questioned'; seat: Seat; question: Text }
  | { type: 'answered'; seat: Seat; answer: Text }
  | { type: 'declined'; seat: Seat }
  | { type: 'challenged'; seat: Seat }
  | { type: 'denied'; seat: Seat }
  | { type: 'slipped'; seat: Seat }
  | { type: 'paid'; seat: Seat; digit: Digit }
  | { type: 'shielded'; seat: Seat }
  | { type: 'guessed'; seat: Seat; guess: string; is_right: boolean };

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  phase: Phase;
  turn: Seat;
  passwords: [string | null, string | null];
  excluded: [Digit[], Digit[]];
  exchanges: Exchange[];
}
export interface Exchange {
  by: Seat;
  question: Text;
  statement?: string;
  is_free: boolean;
  answer: Text | null;
  truth: boolean | null;
  slipped: boolean;
  guess: string | null;
}
export interface Moves {
  'password CODE': [string];
  'ask QUESTION': [string];
  'answer REPLY': ['yes' | 'no'];
  'guess CODE': [string];
  'show DIGIT': [number];
  'question TEXT': [string];
  'reply TEXT': [string];
  decline: [];
  accept: [];
  challenge: [];
  concede: [];
  deny: [];
  shield: [];
  double: [];
  'penalise SEAT': [string];
}
export type Facts = Record<never, never>;
