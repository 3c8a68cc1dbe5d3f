// Generated from the Rust types by `cargo xtask generate`.

export type Stage = 'hiding' | 'talking' | 'wagering' | 'betting';
export type Seat = number;
export type Symbol = 'sun' | 'moon' | 'star';
export type Event =
  | { type: 'lined'; order: Seat[] }
  | { type: 'wagered'; seat: Seat; on: Seat }
  | { type: 'staked'; seat: Seat; stakes: [number, number, number] }
  | {
      type: 'lifted';
      seat: Seat;
      symbol: Symbol;
      stakes: [[number, number, number], [number, number, number]];
      chips: [number, number];
    };

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  stage: Stage;
  game: number;
  order: Seat[];
  lifted: number;
  cups: (Symbol | null)[];
  chips: [number, number];
  stakes: [[number, number, number], [number, number, number]];
  leader: Seat;
  turn: Seat;
  least: number;
  most: number;
  wagers: (Wager | null)[];
}
export interface Wager {
  on: Seat;
  garnets: number;
}
export interface Moves {
  'hide SYMBOL': [Symbol];
  'wager GARNETS on SEAT': [number, string];
  abstain: [];
  'bet CHIPS on SYMBOL': [number, Symbol];
  done: [];
}
export interface Facts {
  'hid SYMBOL': [Symbol];
}
