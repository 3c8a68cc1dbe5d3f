// Generated from the Rust types by `cargo xtask generate`.

export type Colour = 'red' | 'blue' | 'green' | 'yellow' | 'white';
export type Seat = number;
export type Event =
  | { type: 'paired'; seat: Seat; partner: Seat }
  | { type: 'led'; leader: Seat; combination: Colour[]; points: number }
  | { type: 'bid'; from: Seat; to: Seat; terms: Terms }
  | { type: 'agreed'; seat: Seat; terms: Terms }
  | { type: 'passed'; seat: Seat }
  | { type: 'released'; leader: Seat; seat: Seat }
  | { type: 'completed'; leader: Seat; gains: (number | null)[] }
  | { type: 'folded'; leader: Seat; points: number };

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  round: number;
  rounds: number;
  blocks: Colour[][];
  points: number[];
  partners: (Seat | null)[];
  led: Seat[];
  lead: Lead | null;
  points_left?: number;
  offers: TermsOffer[];
}
export interface Lead {
  leader: Seat;
  combination: Colour[];
  unit: number;
  agreed: (Terms | null)[];
  missing: Colour[];
}
export interface Terms {
  colour: Colour;
  points: number;
}
export interface TermsOffer {
  from: Seat;
  to: Seat;
  terms: Terms;
}
export interface Moves {
  'lend COLOUR for POINTS': [Colour, number];
  'hire SEAT for COLOUR at POINTS': [string, Colour, number];
  pass: [];
  'release SEAT': [string];
  fold: [];
}
export interface Facts {
  'partner SEAT': [string];
}
