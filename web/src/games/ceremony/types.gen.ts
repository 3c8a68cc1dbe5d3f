// Generated from the Rust types by `cargo xtask generate`.

export type Step = 'spare' | 'nominate' | 'pick' | 'over';
export type Seat = number;
export type Event =
  | { type: 'immune'; seats: Seat[] }
  | { type: 'spared'; by: Seat; seat: Seat }
  | { type: 'voted'; by: Seat; seat: Seat }
  | { type: 'named'; seats: Seat[]; cause: Cause }
  | { type: 'level'; seat: Seat };
export type Cause =
  | { type: 'rule' }
  | { type: 'last' }
  | { type: 'vote' }
  | { type: 'tied-vote' }
  | { type: 'lot' }
  | { type: 'pick'; by: Seat }
  | { type: 'token'; by: Seat }
  | { type: 'no-choice' };

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  step: Step;
  contestants: Seat[];
  winners: Seat[];
  lowest: Seat[];
  immune: Seat[];
  exposed: Seat[];
  named: Seat[];
  votes: (Seat | null)[];
  form: number[];
}
export interface Moves {
  'spare SEAT': [string];
  'nominate SEAT': [string];
  'pick SEAT': [string];
}
export type Facts = Record<never, never>;
