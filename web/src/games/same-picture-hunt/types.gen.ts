// Generated from the Rust types by `cargo xtask generate`.

export type Seat = number;
export type Symbol =
  | 'anchor'
  | 'apple'
  | 'bell'
  | 'bulb'
  | 'butterfly'
  | 'castle'
  | 'crown'
  | 'feather'
  | 'fish'
  | 'hourglass'
  | 'key'
  | 'leaf'
  | 'moon'
  | 'rocket'
  | 'sun'
  | 'umbrella';
export type Event =
  | { type: 'flipped'; seat: Seat; letter: Letter; symbol: Symbol; is_found: boolean }
  | { type: 'moved'; seat: Seat; is_found: boolean; tile: number }
  | { type: 'tripled'; seat: Seat }
  | { type: 'peeked'; seat: Seat }
  | { type: 'glimpsed'; grid: Symbol[] };
export type Letter = string;

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  turn: Seat;
  belts: [Track, Track];
  grid:
    | [
        Symbol,
        Symbol,
        Symbol,
        Symbol,
        Symbol,
        Symbol,
        Symbol,
        Symbol,
        Symbol,
        Symbol,
        Symbol,
        Symbol,
        Symbol,
        Symbol,
        Symbol,
        Symbol,
      ]
    | null;
}
export interface Track {
  tiles: [
    Symbol,
    Symbol,
    Symbol,
    Symbol,
    Symbol,
    Symbol,
    Symbol,
    Symbol,
    Symbol,
    Symbol,
    Symbol,
    Symbol,
    Symbol,
    Symbol,
    Symbol,
    Symbol,
    Symbol,
    Symbol,
    Symbol,
    Symbol,
  ];
  token: number;
  slid: number;
  target: Symbol | null;
}
export interface Moves {
  'flip LETTER': [string];
  'triple LETTER': [string];
  peek: [];
}
export type Facts = Record<never, never>;
