// Generated from the Rust types by `cargo xtask generate`.

export type Stage = 'preparing' | 'peeking' | 'moving' | 'hunting';
export type Job =
  | 'president'
  | 'director'
  | 'manager'
  | 'deputy'
  | 'heir'
  | 'bride'
  | 'groom'
  | 'rep'
  | 'clerk'
  | 'niece'
  | 'intern'
  | 'auditor'
  | 'guard';
export type Department = 'sales' | 'hr' | 'production';
export type Goal =
  | { type: 'survive' }
  | { type: 'topple'; role: Job }
  | { type: 'with'; role: Job }
  | { type: 'against'; role: Job }
  | { type: 'toll'; out: number }
  | { type: 'predict' }
  | { type: 'savings'; total: number; keep: number };
export type Text = string;
export type Seat = number;
export type Fate = ('nothing' | 'kill') | 'backfire';
export type Event =
  | { type: 'dealt'; seat: Seat; role: Job }
  | { type: 'disguised'; seat: Seat; role: Job }
  | { type: 'predicted'; seat: Seat; role: Job }
  | { type: 'peeked'; seat: Seat; at: Seat; shown: Job }
  | { type: 'moved'; round: number; places: (Department | null)[] }
  | { type: 'attacked'; attack: Attack }
  | { type: 'fell'; seat: Seat }
  | { type: 'starved'; seat: Seat }
  | { type: 'unmasked'; roles: Job[] }
  | { type: 'fell-short'; seat: Seat }
  | { type: 'reinstated'; seat: Seat }
  | { type: 'guests-won'; guests: Seat[] };

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  stage: Stage;
  round: number;
  last_round: number;
  is_upward_fatal: boolean;
  table: Card[];
  roles: (Job | null)[];
  disguises: (Job | null)[];
  predictions: (Job | null)[];
  peeks: Peek[];
  going: (Department | null)[];
  rounds: Round[];
  out: Seat[];
  must_kill?: Seat[];
}
export interface Card {
  role: Job;
  rank: number;
  home: Department | null;
  salary: number;
  goal: Goal;
  peeks: number;
  starves: number | null;
  quota: number | null;
  knows: Job | null;
  saved_by: Job | null;
  flies: boolean;
  is_harmless: boolean;
  is_deadly: boolean;
  disguises: boolean;
  is_herd: boolean;
  aim: Text;
  powers: Text;
}
export interface Peek {
  by: Seat;
  at: Seat;
  shown: Job;
}
export interface Round {
  places: (Department | null)[];
  attacks: Attack[];
  fallen: Seat[];
  starved: Seat[];
}
export interface Attack {
  by: Seat;
  on: Seat;
  fate: Fate;
  witnesses: Seat[];
}
export interface Moves {
  'disguise ROLE': [Job];
  'predict ROLE': [Job];
  'peek SEAT': [string];
  'go PLACE': [Department];
  'fire SEAT': [string];
}
export interface Facts {
  'am ROLE': [Job];
  'saw SEAT as ROLE': [string, Job];
}
