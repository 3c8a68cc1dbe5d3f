// Generated from the Rust types by `cargo xtask generate`.

export type Seat = number;
export type Clue =
  | 'west'
  | 'east'
  | 'window'
  | 'windowless'
  | 'downstairs'
  | 'upstairs'
  | 'wood'
  | 'metal'
  | 'solid'
  | 'opens'
  | 'floor'
  | 'wall';
export type Place = number;
export type Event =
  | { type: 'predicted'; seat: Seat; winner: Seat }
  | { type: 'searched'; seat: Seat; thing: Thing; room: Room; is_found: boolean }
  | { type: 'found'; seat: Seat }
  | { type: 'slipped'; from: Seat; to: Seat }
  | { type: 'played'; seat: Seat; stand_in: Seat };
export type Thing = 'chair' | 'lamp' | 'chest' | 'stove' | 'picture' | 'bell' | 'cabinet' | 'safe';
export type Room = 'kitchen' | 'garage' | 'lounge' | 'hall' | 'bedroom' | 'gallery' | 'library' | 'studio';

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  occasion: Occasion;
  predictions: (Seat | null)[];
  search: Search | null;
}
export interface Occasion {
  present: Seat[];
  leaving: Seat[];
  needed: Seat[];
  runners: Seat[];
  seers: Seat[];
  points: number;
  has_ceremony: boolean;
  winners: Seat[];
  sparer: Seat | null;
  losers: Seat[];
  can_retry?: Seat | null;
}
export interface Search {
  is_real: boolean;
  is_held: boolean;
  is_at_risk: boolean;
  clues: Clue[];
  words: string[];
  open: Place[];
  searched: Place[];
}
export interface Moves {
  'predict SEAT': [string];
  'search THING in ROOM': [Thing, Room];
  'slip token to SEAT': [string];
  'token SEAT': [string];
  'found by SEAT': [string];
  retry: [];
}
export interface Facts {
  'clue CLUE': [Clue];
  holding: [];
}
