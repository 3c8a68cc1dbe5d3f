// Generated from the Rust types by `cargo xtask generate`.

export type Card = string;
export type Pack = number;
export type Colour = 'black' | 'red' | 'blue';
export type Text = string;
export type Seat = number;
export type Event =
  | { type: 'trade'; news: TradeNews }
  | { type: 'closed' }
  | { type: 'shuffled'; seat: Seat }
  | { type: 'opened'; seat: Seat; card: Card }
  | { type: 'passed'; seat: Seat }
  | { type: 'worked'; seat: Seat; sum: Sum };

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  is_market: boolean;
  right_to_left: boolean;
  deck_size?: number;
  line_length?: number;
  shop: [Card[], Card[], Card[]];
  bought: Pack[][];
  desks: (Desk | null)[];
  offers: TradeOffer[];
}
export interface Desk {
  cards: Card[];
  deal: Deal | null;
}
export interface Deal {
  upright: Card[];
  flipped: Card[];
  reshuffles: number;
  left: number;
  to_spare?: number;
  top: Back | null;
  opened: Card[];
  discards: Back[];
  sum: Sum | null;
}
export interface Back {
  colour: Colour;
  is_flipped: boolean;
}
export interface Sum {
  kept: Text;
  value: Text | null;
}
export interface TradeOffer {
  from: Seat;
  to: Seat;
  terms: Trade;
}
export interface Trade {
  give: Card[];
  take: Card[];
}
export interface TradeNews {
  from: Seat;
  to: Seat;
  trade: Trade;
  is_made: boolean;
}
export interface Moves {
  'buy PRICE': [number];
  'trade CARDS for CARDS with SEAT': [string[], string[], string];
  'decline SEAT': [string];
  'withdraw SEAT': [string];
  'deck CARDS flip CARDS': [string[], string[]];
  reshuffle: [];
  open: [];
  pass: [];
}
export interface Facts {
  'holding CARDS': [string[]];
}
