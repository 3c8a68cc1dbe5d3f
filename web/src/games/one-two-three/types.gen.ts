// Generated from the Rust types by `cargo xtask generate`.

export type Card = number;
export type Seat = number;
export type Proposal = { type: 'hand'; card: Card | null } | { type: 'trade'; give: Card[]; take: Card[] };
export type Event =
  | { type: 'challenged'; from: Seat; to: Seat }
  | { type: 'laid'; seat: Seat; card: Card }
  | { type: 'played'; from: Seat; to: Seat; lead: Card; answer: Card; winner: Seat | null }
  | { type: 'trade'; news: TradeNews }
  | { type: 'closed'; holding: Seat[] };

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  players: Player[];
  offers: ProposalOffer[];
}
export interface Player {
  points: number;
  holding: number;
  cards: Card[];
}
export interface ProposalOffer {
  from: Seat;
  to: Seat;
  terms: Proposal;
}
export interface TradeNews {
  from: Seat;
  to: Seat;
  trade: Trade;
  is_made: boolean;
}
export interface Trade {
  give: Card[];
  take: Card[];
}
export interface Moves {
  'play CARD against SEAT': [number, string];
  'trade CARDS for CARDS with SEAT': [number[], number[], string];
  'decline SEAT': [string];
  'withdraw SEAT': [string];
}
export interface Facts {
  'holding CARDS': [number[]];
  'laid CARD against SEAT': [number, string];
}
