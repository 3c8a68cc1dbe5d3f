// Generated from the Rust types by `cargo xtask generate`.

export type Seat = number;
export type Tile = number;
export type Colour = 'black' | 'white';
export type Event =
  | { type: 'laid'; seat: Seat; colour: Colour; leads: boolean }
  | { type: 'chose'; seat: Seat; tile: Tile }
  | { type: 'scored'; winner: Seat | null; points: [number, number] };

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  game: number;
  tiles: number;
  points: [number, number];
  turn: Seat;
  racks: [Rack, Rack];
  lead: Laid | null;
  hands: Hand[];
}
export interface Rack {
  black: number;
  white: number;
  tiles: Tile[];
}
export interface Laid {
  colour: Colour;
  tile: Tile | null;
}
export interface Hand {
  laid: [Laid, Laid];
  winner: Seat | null;
}
export interface Moves {
  'play TILE': [number];
}
export type Facts = Record<never, never>;
