// Generated from the Rust types by `cargo xtask generate`.

export type Horse = number;
export type Clue =
  | { type: 'beats'; values: [Horse, Horse] }
  | { type: 'chain'; values: [Horse, Horse, Horse] }
  | { type: 'pips'; values: [Horse, Horse] }
  | { type: 'pips-behind'; values: [Horse, Horse, Horse] }
  | { type: 'both-beat'; values: [Horse, Horse, Horse] }
  | { type: 'places'; values: Horse }
  | { type: 'comes'; values: [Horse, Place] }
  | { type: 'sum'; values: number }
  | { type: 'lowest'; values: Place }
  | { type: 'outnumbers'; values: [Place, Place] }
  | { type: 'leader'; values: [Round, Place] }
  | { type: 'last'; values: [Round, Place] }
  | { type: 'idler'; values: [Round, Place] };
export type Place = number;
export type Round = number;
export type Text = string;
export type Seat = number;
export type Event =
  | { type: 'shown'; seat: Seat; clue: Clue }
  | { type: 'announced'; clue: Clue }
  | { type: 'sold'; envelope: Envelope }
  | { type: 'ran'; round: number; field: [number, number, number, number, number, number, number, number] }
  | { type: 'ordered'; seat: Seat; own: Horse[]; guests: Horse[] }
  | { type: 'backed'; totals: number[] }
  | { type: 'visited'; seat: Seat; host: Seat }
  | { type: 'finished'; order: Horse[]; chips: number[] }
  | { type: 'shielded'; seat: Seat; other: Seat };
export type Envelope = number;

export interface Types {
  view: View;
  event: Event;
}
export interface View {
  run: [number, number, number, number, number, number, number, number][];
  totals: [number, number, number, number, number, number, number, number];
  open: Horse[];
  limit: number;
  price: number;
  sold: [number, number, number];
  clues: Card[];
  rooms: Seat[];
  purses: (Purse | null)[];
  order: Horse[];
}
export interface Card {
  clue: Clue;
  words: Text;
}
export interface Purse {
  chips: number;
  staked: Horse[];
  sealed: Horse[] | null;
  ordered: Horse[] | null;
  winnings: number | null;
}
