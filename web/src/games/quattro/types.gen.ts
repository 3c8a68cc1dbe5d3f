// Generated from the Rust types by `cargo xtask generate`.

export type Stage = 'redrawing' | 'looking' | 'talking' | 'showing' | 'trading' | 'answering';
export type Seat = number;
export type Card = string;
export type Event =
  | { type: 'dealt'; seat: Seat; hand: Card[] }
  | { type: 'redrew'; seat: Seat }
  | { type: 'looked'; seat: Seat; helper: Seat }
  | { type: 'saw'; helper: Seat; hand: Card[] }
  | { type: 'shown'; cards: [Card, Card] }
  | { type: 'approached'; seat: Seat; helper: Seat }
  | { type: 'traded'; seat: Seat; gave: Card; got: Card }
  | { type: 'stopped'; seat: Seat }
  | { type: 'zeroed'; seat: Seat }
  | { type: 'showdown'; hands: [Card[], Card[]] };

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  stage: Stage;
  zero_loses: boolean;
  hand_size?: number;
  turn: Seat;
  hands: Card[][];
  shown: [Card[], Card[]];
  sealed: (Card | null)[];
  redraws_left: [number, number];
  trades_left: [number, number];
  must_trade?: boolean;
  visited: [Seat[], Seat[]];
  helper: Seat | null;
  offered: Card | null;
  noted: Card[][];
}
export interface Moves {
  redraw: [];
  keep: [];
  'look at SEAT': [string];
  'show CARD': [string];
  'trade CARD with SEAT': [string, string];
  'return CARD': [string];
  stop: [];
  'zero CARD': [string];
}
export interface Facts {
  'holding CARD': [string];
}
