// Generated from the Rust types by `cargo xtask generate`.

export type Room = number;
export type Seat = number;
export type Points = number;
export type Event =
  | { type: 'placed'; token: Token }
  | { type: 'moved'; piece: number; steps: number; stop: Room; to: Room }
  | { type: 'scored'; token: Token };

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  lifts: [Lift, Lift, Lift, Lift, Lift, Lift, Lift, Lift, Lift, Lift, Lift, Lift, Lift, Lift, Lift, Lift];
  pieces: [Room, Room];
  moving: number;
  tokens: Token[];
  in_hand: Points[][];
  points: number[];
  presses: (boolean | null)[];
}
export interface Lift {
  from: Room;
  to: Room;
}
export interface Token {
  owner: Seat;
  room: Room;
  points: Points;
}
export interface Moves {
  'place POINTS on ROOM': [number, number];
  go: [];
  stay: [];
}
export interface Facts {
  going: [];
  staying: [];
}
