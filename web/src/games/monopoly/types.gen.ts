// Generated from the Rust types by `cargo xtask generate`.

export type Good =
  'bomb' | 'water' | 'oil' | 'rice' | 'gold' | 'diamond' | 'coal' | 'steel' | 'wood' | 'silk';
export type Seat = number;
export type Event =
  | { type: 'dealt'; seat: Seat; hand: Good[] }
  | { type: 'offered'; from: Seat; to: Seat; size: number; pitch: Pitch | null }
  | { type: 'traded'; seat: Seat; other: Seat; gave: Good[]; got: Good[] }
  | { type: 'voided'; seat: Seat }
  | { type: 'cornered'; seat: Seat; good: Good };

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  deck: Good[];
  void_price: number;
  hands: (Good[] | null)[];
  offers: ParcelOffer[];
}
export interface ParcelOffer {
  from: Seat;
  to: Seat;
  terms: Parcel;
}
export interface Parcel {
  size: number;
  cards: Good[];
  pitch: Pitch | null;
}
export interface Pitch {
  claim: Good;
  wish: Good;
}
export interface Moves {
  'trade CARDS with SEAT': [Good[], string];
  'offer CARDS as CLAIM for WISH to SEAT': [Good[], Good, Good, string];
  'decline SEAT': [string];
  'withdraw SEAT': [string];
  void: [];
}
export interface Facts {
  'holding COUNT of CARD': [number, Good];
}
