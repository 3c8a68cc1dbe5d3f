// Generated from the Rust types by `cargo xtask generate`.

export type Seat = number;
export type Card = number;
export type Kind = 'nothing' | 'pair' | 'straight' | 'trips';
export type Event =
  | { type: 'reshuffled' }
  | { type: 'shared'; left: Card; right: Card }
  | { type: 'replaced'; seat: Seat }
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
  rules: Rules;
  cards: [Card | null, Card | null];
  kinds: [Kind | null, Kind | null];
  shared: [Card, Card];
  shown: Card[];
  in_deck?: number;
  replacer: Seat | null;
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
export interface Rules {
  penalty: number;
  pair_penalty: number;
  straights_wrap: boolean;
}
export interface Showdown {
  cards: [Card, Card];
  shared: [Card, Card];
  kinds: [Kind, Kind];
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
  replace: [];
  keep: [];
}
export type Facts = Record<never, never>;
