// Generated from the Rust types by `cargo xtask generate`.

export type Entry =
  | { type: 'post'; words: Text }
  | { type: 'note'; seat: Seat; words: Text }
  | { type: 'round'; question: Text; answers: (Text | null)[]; is_unsealed: boolean }
  | { type: 'draw'; draw: Draw };
export type Text = string;
export type Seat = number;
export type Event =
  | { type: 'asked'; question: Text }
  | { type: 'closed' }
  | { type: 'unsealed'; answers: string }
  | { type: 'noted'; seat: Seat; words: Text }
  | { type: 'posted'; words: Text }
  | { type: 'drawn'; items: Text; results: Text[] }
  | { type: 'allotted'; items: Text }
  | { type: 'dealt'; seat: Seat; item: Text }
  | { type: 'committed'; hash: Text };

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  entries: Entry[];
  question: Text | null;
  sealed: (Text | null)[];
  hash: Text;
}
export interface Draw {
  hash: Text;
  seed: Text | null;
  items: Text[];
  is_secret: boolean;
  results: (Text | null)[];
}
export interface Moves {
  'submit WORDS': [string];
  abstain: [];
  'ask for MINUTES minutes WORDS': [number, string];
  unseal: [];
  'note SEAT WORDS': [string, string];
  'post WORDS': [string];
  'draw COUNT from ITEMS': [number, string];
  'allot ITEMS': [string];
  'award GARNETS to SEAT': [number, string];
}
export type Facts = Record<never, never>;
