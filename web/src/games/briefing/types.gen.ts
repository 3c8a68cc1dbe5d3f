// Generated from the Rust types by `cargo xtask generate`.

export type Seat = number;
export type Event = { type: 'predicted'; seat: Seat; winner: Seat };

export interface Types {
  view: Interval;
  event: Event;
}
export interface Interval {
  present: Seat[];
  leaving: Seat[];
  needed: Seat[];
  runners: Seat[];
  seers: Seat[];
  points: number;
  has_ceremony: boolean;
  winners: Seat[];
  sparer: Seat | null;
  losers: Seat[];
  predictions: (Seat | null)[];
}
