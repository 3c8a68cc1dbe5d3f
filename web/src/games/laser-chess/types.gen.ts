// Generated from the Rust types by `cargo xtask generate`.

export type Seat = number;
export type Square = string;
export type Kind = 'laser' | 'king' | 'splitter' | 'square' | 'triangle';
export type Heading = 'north' | 'east' | 'south' | 'west';
export type Event =
  | { type: 'moved'; seat: Seat; from: Square; to: Square }
  | { type: 'turned'; seat: Seat; square: Square; side: Side }
  | { type: 'struck'; owner: Seat; kind: Kind; square: Square };
export type Side = 'left' | 'right';

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  turn: Seat;
  moves: number;
  one_beam: boolean;
  pieces: Placed[];
  rays: Ray[];
  struck: Placed[];
}
export interface Placed {
  square: Square;
  piece: Piece;
}
export interface Piece {
  kind: Kind;
  owner: Seat;
  facing: Heading;
}
export interface Ray {
  from: Square;
  heading: Heading;
  distance: number;
  owner: Seat;
}
export interface Moves {
  'move SQUARE SQUARE': [string, string];
  'turn SQUARE SIDE': [string, Side];
}
export type Facts = Record<never, never>;
