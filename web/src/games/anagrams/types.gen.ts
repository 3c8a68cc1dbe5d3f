// Generated from the Rust types by `cargo xtask generate`.

export type Vowel = 'a' | 'e' | 'i' | 'o' | 'u';
export type Element = string;
export type Text = string;
export type Seat = number;
export type Fault = ('short' | 'letters' | 'unlisted') | 'overlooked';
export type Event =
  | { type: 'opened'; elements: [Element, Element]; letters: Text }
  | { type: 'passed'; seat: Seat }
  | { type: 'judged'; round: Round };

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  round: number;
  rounds: number;
  shortest?: number;
  vowel: Vowel;
  points: [number, number];
  used: Element[];
  elements: [Element | null, Element | null];
  letters: Text | null;
  stuck: Seat[];
  past: Round[];
}
export interface Round {
  letters: Text;
  call: Call | null;
  missed: Text[];
}
export interface Call {
  seat: Seat;
  word: Text | null;
  fault: Fault | null;
  scorer?: Seat;
}
export interface Moves {
  'element ELEMENT': [string];
  'word WORD': [string];
  none: [];
  pass: [];
}
export type Facts = Record<never, never>;
