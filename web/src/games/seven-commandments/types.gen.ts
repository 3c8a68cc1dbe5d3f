// Generated from the Rust types by `cargo xtask generate`.

export type Stage = ('opening' | 'proposing' | 'voting' | 'closing') | 'settling';
export type Seat = number;
export type Bill =
  | { type: 'return'; values: Token }
  | { type: 'override'; values: Count }
  | { type: 'reform'; values: Reform }
  | { type: 'reward'; values: Occasion }
  | { type: 'pay'; values: Side }
  | { type: 'tithe'; values: Colour }
  | { type: 'exchange'; values: Price }
  | { type: 'relief'; values: Count }
  | { type: 'bonus'; values: [Points, Holding] }
  | { type: 'value'; values: [Colour, Points] };
export type Token = 'red' | 'blue' | 'green' | 'yellow' | 'wild';
export type Count = number;
export type Reform = 'ban' | 'choose' | 'share';
export type Occasion = 'passing' | 'wild' | 'broke';
export type Side = 'passing' | 'rejecting';
export type Colour = 'red' | 'blue' | 'green' | 'yellow';
export type Price = string;
export type Points = number;
export type Holding = 'single' | 'each' | 'wild';
export type Vote = 'approve' | 'oppose' | 'sign' | 'veto';
export type Charter =
  'hermit' | 'collector' | 'banker' | 'painter' | 'bailiff' | 'author' | 'rebel' | 'miser' | 'patron';
export type Event =
  | { type: 'briefed'; seat: Seat; bill: Personal }
  | { type: 'proposed'; law: Law }
  | { type: 'passed'; seat: Seat }
  | { type: 'voted'; passed: boolean; votes: Vote[] }
  | { type: 'repealed'; law: Law }
  | { type: 'seized'; seat: Seat; colour: Colour }
  | { type: 'changed'; seat: Seat; member: Member }
  | { type: 'last-round' }
  | { type: 'scored'; seat: Seat; points: number; sum: string };

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  stage: Stage;
  proposer: Seat;
  is_last_round: boolean;
  minutes_left: number;
  bills_left?: number;
  senate: Senate;
  most_tablets?: number;
  on_floor: Law | null;
  votes: (Vote | null)[];
  personal: (Personal | null)[];
  sums: Sum[];
  tablets: string[];
  motion: string;
}
export interface Senate {
  tablets: Law[];
  members: Member[];
}
export interface Law {
  bill: Bill;
  author: Seat;
}
export interface Member {
  chips: Colour[];
  wilds: number;
  defeats: number;
  to_take: number;
  to_hand: number;
  is_rescued: boolean;
  has_exchanged: boolean;
}
export interface Personal {
  charter: Charter;
  colour: Colour;
  target: Seat;
}
export interface Sum {
  lines: Line[];
}
export interface Line {
  words: string;
  points: number;
}
export interface Moves {
  'propose return TOKEN': [Token];
  'propose override VOTES': [number];
  'propose reform REFORM': [Reform];
  'propose reward OCCASION': [Occasion];
  'propose pay SIDE': [Side];
  'propose tithe COLOUR': [Colour];
  'propose exchange PRICE': ['wild' | '1' | '2' | '3'];
  'propose relief CHIPS': [number];
  'propose bonus POINTS for HOLDING': [number, Holding];
  'propose value COLOUR by POINTS': [Colour, number];
  pass: [];
  approve: [];
  oppose: [];
  sign: [];
  veto: [];
  'take COLOUR': [Colour];
  'hand COLOUR to SEAT': [Colour, string];
  'exchange CHIPS for COLOUR': [Colour[], Colour];
  'cash in for COLOUR': [Colour];
  'share with SEAT': [string];
  'name COLOUR': [Colour];
  'target SEAT': [string];
}
export interface Facts {
  'bill NAME': [Charter];
}
