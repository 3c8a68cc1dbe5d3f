// Generated from the Rust types by `cargo xtask generate`.

export type Seat = number;
export type Text = string;
export type Picture = number;
export type Event =
  | { type: 'chose'; seat: Seat; picture: Picture }
  | { type: 'clued'; seat: Seat; clue: Text }
  | { type: 'shown'; pictures: Picture[] }
  | { type: 'settled'; giver: Seat; picture: Picture; right: Seat[]; payer: Seat; garnets: number }
  | { type: 'dealt' };

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  giver: Seat;
  garnets: [number, number];
  clue: Text | null;
  on_show: Picture[];
  players: (Player | null)[];
  last: Hand | null;
  captions: Caption[];
}
export interface Player {
  hand: Picture[];
  laid: Picture | null;
  guess: Picture | null;
}
export interface Hand {
  giver: Seat;
  clue: Text;
  laid: Picture[];
  guesses: Picture[];
  payer: Seat;
  garnets: number;
}
export interface Caption {
  picture: Picture;
  description: Text;
}
export interface Moves {
  'clue PICTURE WORD': [number, string];
  'decoy PICTURE': [number];
  'guess PICTURE': [number];
}
export interface Facts {
  'laid PICTURE': [number];
}
