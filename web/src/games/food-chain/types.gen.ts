// Generated from the Rust types by `cargo xtask generate`.

export type Stage = 'preparing' | 'peeking' | 'moving' | 'hunting';
export type Animal =
  | 'lion'
  | 'crocodile'
  | 'eagle'
  | 'hyena'
  | 'snake'
  | 'chameleon'
  | 'deer'
  | 'otter'
  | 'rabbit'
  | 'mallard'
  | 'crow'
  | 'plover'
  | 'mouse'
  | 'bear'
  | 'fox'
  | 'frog'
  | 'owl';
export type Habitat = 'field' | 'river' | 'forest' | 'sky';
export type Goal =
  | { type: 'survive' }
  | { type: 'topple'; role: Animal }
  | { type: 'with'; role: Animal }
  | { type: 'against'; role: Animal }
  | { type: 'toll'; out: number }
  | { type: 'predict' }
  | { type: 'savings'; total: number; keep: number };
export type Text = string;
export type Seat = number;
export type Fate = ('nothing' | 'kill') | 'backfire';
export type Event =
  | { type: 'dealt'; seat: Seat; role: Animal }
  | { type: 'disguised'; seat: Seat; role: Animal }
  | { type: 'predicted'; seat: Seat; role: Animal }
  | { type: 'peeked'; seat: Seat; at: Seat; shown: Animal }
  | { type: 'moved'; round: number; places: (Habitat | null)[] }
  | { type: 'attacked'; attack: Attack }
  | { type: 'fell'; seat: Seat }
  | { type: 'starved'; seat: Seat }
  | { type: 'unmasked'; roles: Animal[] }
  | { type: 'fell-short'; seat: Seat }
  | { type: 'reinstated'; seat: Seat }
  | { type: 'guests-won'; guests: Seat[] };

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  stage: Stage;
  round: number;
  last_round: number;
  is_upward_fatal: boolean;
  table: Card[];
  roles: (Animal | null)[];
  disguises: (Animal | null)[];
  predictions: (Animal | null)[];
  peeks: Peek[];
  going: (Habitat | null)[];
  rounds: Round[];
  out: Seat[];
  must_kill?: Seat[];
}
export interface Card {
  role: Animal;
  rank: number;
  home: Habitat | null;
  salary: number;
  goal: Goal;
  peeks: number;
  starves: number | null;
  quota: number | null;
  knows: Animal | null;
  saved_by: Animal | null;
  flies: boolean;
  is_harmless: boolean;
  is_deadly: boolean;
  disguises: boolean;
  is_herd: boolean;
  aim: Text;
  powers: Text;
}
export interface Peek {
  by: Seat;
  at: Seat;
  shown: Animal;
}
export interface Round {
  places: (Habitat | null)[];
  attacks: Attack[];
  fallen: Seat[];
  starved: Seat[];
}
export interface Attack {
  by: Seat;
  on: Seat;
  fate: Fate;
  witnesses: Seat[];
}
export interface Moves {
  'disguise ROLE': [Animal];
  'predict ROLE': [Animal];
  'peek SEAT': [string];
  'go PLACE': [Habitat];
  'attack SEAT': [string];
}
export interface Facts {
  'am ROLE': [Animal];
  'saw SEAT as ROLE': [string, Animal];
}
