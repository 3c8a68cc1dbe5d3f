// Generated from the Rust types by `cargo xtask generate`.

export type Text = string;
export type Phase =
  | { type: 'agreeing'; proposal: Number | null; turns: number }
  | { type: 'banning'; left: [number, number] }
  | { type: 'over'; game: Number };
export type Number = number;
export type Seat = number;
export type Event =
  | { type: 'proposed'; seat: Seat; game: string }
  | { type: 'agreed'; seat: Seat; game: string }
  | { type: 'passed'; seat: Seat }
  | { type: 'disagreed'; bans: number }
  | { type: 'banned'; seat: Seat; game: string }
  | { type: 'drawn'; game: string; among: number };

export interface Types {
  view: Picker;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface Picker {
  titles: Title[];
  stock: Stock;
  phase: Phase;
  turn: Seat;
  proposed: [Number[], Number[]];
  banned: [Number[], Number[]];
}
export interface Title {
  id: Text;
  name: string;
  minutes: number;
  edge: number;
}
export interface Stock {
  plays: number[];
  replays: number;
  replays_left?: number;
}
export interface Moves {
  'propose GAME': [number];
  'ban GAME': [number];
  pass: [];
}
export type Facts = Record<never, never>;
