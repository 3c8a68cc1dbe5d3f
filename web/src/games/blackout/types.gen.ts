// Generated from the Rust types by `cargo xtask generate`.

export type Stage = 'polling' | 'picking' | 'huddle' | 'dark' | 'freeing';
export type Seat = number;
export type Event =
  | { type: 'captains'; first: Seat; second: Seat }
  | { type: 'joined'; seat: Seat; captain: Seat }
  | { type: 'planned'; seat: Seat; crossers: Seat[] }
  | { type: 'darkened'; round: number; defender: Seat }
  | { type: 'lit'; defender: Seat; called: boolean; crossers: Seat[] }
  | { type: 'freed'; seat: Seat };

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  stage: Stage;
  round: number;
  teams: [Team, Team];
  defender: Seat | null;
  caught: Seat[];
  crossings: number[];
  crossing_points?: number[];
  plan: Seat[] | null;
  votes: (Seat | null)[];
  choices: (boolean | null)[];
}
export interface Team {
  members: Seat[];
  points: number;
  calls: number;
}
export interface Moves {
  'tip SEAT': [string];
  'choose SEAT': [string];
  'plan SEATS': [string[]];
  cross: [];
  stay: [];
  call: [];
  clear: [];
  'free SEAT': [string];
}
export interface Facts {
  'crossing in round ROUND': [number];
  'staying in round ROUND': [number];
}
