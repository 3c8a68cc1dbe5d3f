// Generated from the Rust types by `cargo xtask generate`.

export type Phase =
  | { type: 'items'; deciding: Seat[] }
  | { type: 'turn' }
  | { type: 'follow-up' }
  | { type: 'rescue'; trying: Seat[] }
  | { type: 'over' };
export type Seat = number;
export type Board = [Tile, Tile, Tile, Tile, Tile, Tile, Tile, Tile, Tile];
export type Colour = 'red' | 'yellow' | 'blue';
export type Shape = 'circle' | 'triangle' | 'square';
export type Ground = 'white' | 'grey' | 'black';
export type Place = number;
export type Event =
  | { type: 'doubled'; seat: Seat }
  | { type: 'counted'; seat: Seat }
  | { type: 'count'; sets: number }
  | { type: 'uncovered'; round: number }
  | { type: 'drawn'; board: Board }
  | { type: 'hap'; seat: Seat; places: Place[]; ruling: Ruling; points: number }
  | { type: 'gyul'; seat: Seat; right: boolean; points: number }
  | { type: 'silent'; seat: Seat }
  | { type: 'rescued'; seat: Seat; side: Seat; places: Place[]; points: number }
  | { type: 'rescue-failed'; seat: Seat; places: Place[] }
  | { type: 'round-over'; round: number; missed: Place[][] }
  | { type: 'level' };
export type Ruling = 'found' | 'repeated' | 'wrong';

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  round: number;
  rounds: number;
  phase: Phase;
  turn: Seat;
  board: Board | null;
  found: Found[];
  scores: number[];
  doubled: boolean;
  sets: number | null;
  silence_left: number;
}
export interface Tile {
  colour: Colour;
  shape: Shape;
  ground: Ground;
}
export interface Found {
  places: Place[];
  by: Seat;
}
export interface Moves {
  'hap PLACES': [number[]];
  gyul: [];
  pass: [];
  double: [];
  count: [];
}
export type Facts = Record<never, never>;
