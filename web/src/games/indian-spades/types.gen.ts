// Generated from the Rust types by `cargo xtask generate`.

export type Seat = number;
export type Card = string;
export type Event =
  | { type: 'dealt'; hand: number; dealer: Seat; blind: number }
  | { type: 'holds'; owner: Seat; cards: Card[] }
  | { type: 'bet'; seat: Seat; bet: Bet }
  | { type: 'played'; owner: Seat; card: Card }
  | { type: 'taken'; owner: Seat; cards: [Card, Card]; won: [number, number] }
  | { type: 'paid'; payout: Payout; won: [number, number] };
export type Bet = { type: 'check' } | { type: 'call' } | { type: 'raise'; by: number } | { type: 'fold' };

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  hand: number;
  last_hand: number;
  dealer: Seat;
  betting: Betting;
  hands: [Card[], Card[]];
  tricks: Tricks | null;
  tricks_to_win?: number;
  pot?: number;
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
export interface Tricks {
  owner: Seat;
  lead: Card | null;
  won: [number, number];
  played: [Card[], Card[]];
  lacks: [Card[], Card[]];
}
export interface Payout {
  folded: Seat | null;
  winner: Seat | null;
  pot: number;
  penalty: number;
}
export interface Moves {
  check: [];
  call: [];
  'raise CHIPS': [number];
  fold: [];
  'play CARD': [string];
}
export type Facts = Record<never, never>;
