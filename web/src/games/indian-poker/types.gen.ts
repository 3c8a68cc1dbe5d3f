// Generated from the Rust types by `cargo xtask generate`.

export type Seat = number;
export type Card = number;
export type Advice = 'bet' | 'fold';
export type Event =
  | { type: 'reshuffled' }
  | { type: 'polled'; seat: Seat; poll: Poll }
  | { type: 'boosted'; seat: Seat }
  | { type: 'dealt'; ante: Ante }
  | { type: 'holds'; seat: Seat; card: Card }
  | { type: 'bet'; seat: Seat; bet: Bet }
  | { type: 'shown'; showdown: Showdown; stacks: [number, number] };
export type Bet = { type: 'check' } | { type: 'call' } | { type: 'raise'; by: number } | { type: 'fold' };

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  hand: number;
  betting: Betting;
  owed?: number;
  pot?: number;
  penalty: number;
  cards: [Card | null, Card | null];
  bonus: [number, number];
  shown: Card[];
  in_deck?: number;
  boost?: number;
  advising: boolean;
  advice: [Advice, Advice] | null;
  polls: [Poll | null, Poll | null];
  last: Showdown | null;
}
export interface Betting {
  stacks: [number, number];
  stakes: [number, number];
  carried: number;
  turn: Seat;
  checked: boolean;
  least_raise: number;
  blind: number | null;
}
export interface Poll {
  bet: number;
  fold: number;
}
export interface Showdown {
  cards: [Card, Card];
  bonus: [number, number];
  payout: Payout;
}
export interface Payout {
  folded: Seat | null;
  winner: Seat | null;
  pot: number;
  penalty: number;
}
export interface Ante {
  hand: number;
  each: number;
  carried: number;
}
export interface Moves {
  check: [];
  call: [];
  'raise CHIPS': [number];
  fold: [];
  boost: [];
  'advise SEAT ADVICE and SEAT ADVICE': [string, Advice, string, Advice];
  abstain: [];
}
export type Facts = Record<never, never>;
