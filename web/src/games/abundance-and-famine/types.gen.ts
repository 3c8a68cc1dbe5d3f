// Generated from the Rust types by `cargo xtask generate`.

export type Event =
  | { type: 'bought'; seat: Seat; land: Land; tickets: number }
  | { type: 'sold'; round: number; sales: Sales }
  | { type: 'fed'; seat: Seat; bread: number };
export type Seat = number;
export type Land = 'abundance' | 'famine';

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  rounds: number;
  bread: [number, number];
  history: Sales[];
  travellers: (Traveller | null)[];
}
export interface Sales {
  sold: [number, number];
  share: [number, number];
}
export interface Traveller {
  coupons: number;
  tickets: [number, number];
  bread: number;
}
export interface Moves {
  'buy LAND TICKETS': [Land, number];
}
export interface Facts {
  'bought LAND TICKETS': [Land, number];
  'bread PIECES': [number];
}
