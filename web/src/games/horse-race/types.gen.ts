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
  moves: Moves;
  facts: Facts;
}
export interface View {
  run: [number, number, number, number, number, number, number, number][];
  rounds?: number;
  finish?: number;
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
export interface Moves {
  'bet HORSES': [number[]];
  'buy CLUE': [number];
  'order HORSES and HORSES': [number[], number[]];
  'place HORSES and HORSES': [number[], number[]];
  'visit SEAT': [string];
  'shield SEAT': [string];
}
export interface Facts {
  'horse HORSE beats HORSE': [number, number];
  'horse HORSE beats HORSE beats HORSE': [number, number, number];
  'horse HORSE pips HORSE': [number, number];
  'horse HORSE pips HORSE behind HORSE': [number, number, number];
  'horses HORSE and HORSE beat HORSE without winning': [number, number, number];
  'horse HORSE places': [number];
  'horse HORSE comes PLACE': [number, number];
  'sum SUM': [number];
  'lowest comes PLACE': [number];
  'place PLACE outnumbers PLACE': [number, number];
  'leader of ROUND comes PLACE': [number, number];
  'last of ROUND comes PLACE': [number, number];
  'idler of ROUND comes PLACE': [number, number];
}
