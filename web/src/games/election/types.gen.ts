// Generated from the Rust types by `cargo xtask generate`.

export type Phase =
  | { type: 'talk' }
  | { type: 'nominations' }
  | { type: 'campaign'; period: number }
  | { type: 'ballot' }
  | { type: 'counted' };
export type Seat = number;
export type Event =
  | { type: 'nominations' }
  | { type: 'stood'; seat: Seat }
  | { type: 'drafted'; seats: Seat[] }
  | { type: 'opened'; candidates: Seat[]; chips: number }
  | { type: 'handed'; from: Seat; to: Seat; colour: Seat; chips: number }
  | { type: 'favoured'; seat: Seat; candidate: Seat }
  | { type: 'quit'; seat: Seat }
  | { type: 'polled'; candidates: Seat[]; support: number[] }
  | { type: 'ballot'; candidates: Seat[] }
  | { type: 'counted'; candidates: Seat[]; votes: number[] };

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  phase: Phase;
  periods: number;
  standing: Seat[];
  quit: Seat[];
  polls: number[][];
  votes: number[];
  voters: (Voter | null)[];
}
export interface Voter {
  chips: number[];
  favours: Seat | null;
  vote: Seat | null;
}
export interface Moves {
  stand: [];
  'hand CHIPS of CANDIDATE to SEAT': [number, string, string];
  'poll CANDIDATE': [string];
  quit: [];
  'vote CANDIDATE': [string];
}
export interface Facts {
  'holding CHIPS of CANDIDATE': [number, string];
  'voted CANDIDATE': [string];
}
