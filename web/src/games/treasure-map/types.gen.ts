// Generated from the Rust types by `cargo xtask generate`.

export type Seat = number;
export type Square = string;
export type Event =
  | { type: 'told'; seat: Seat; from: Square; to: Square }
  | { type: 'walked'; seat: Seat; to: Square }
  | { type: 'tested'; seat: Seat; square: Square }
  | { type: 'read'; square: Square; beeps: boolean }
  | { type: 'dug'; seat: Seat; square: Square; find: Find }
  | { type: 'missed'; seat: Seat }
  | { type: 'doubled'; seat: Seat };
export type Find = 'nothing' | 'mine' | 'treasure';

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  round: number;
  doubled_round?: number;
  turn: Seat;
  steps: number;
  has_acted: boolean;
  is_diagonal: boolean;
  hunters: [Hunter, Hunter];
  holes: Square[];
  lines: [Square[], Square[]];
  beeps: [Square[], Square[]];
  layout: Layout | null;
}
export interface Hunter {
  square: Square;
  tested: Square[];
  misses_turn: boolean;
}
export interface Layout {
  treasure: Square;
  mines: Square[];
}
export interface Moves {
  'move SQUARE': [string];
  detect: [];
  dig: [];
  end: [];
}
export type Facts = Record<never, never>;
