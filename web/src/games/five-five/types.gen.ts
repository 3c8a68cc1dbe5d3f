// Generated from the Rust types by `cargo xtask generate`.

export type Stage = 'interviews' | 'asking' | 'answering';
export type Seat = number;
export type Subject =
  | 'age'
  | 'job'
  | 'home'
  | 'siblings'
  | 'children'
  | 'pets'
  | 'sleep'
  | 'coffee'
  | 'sport'
  | 'travel'
  | 'music'
  | 'cooking'
  | 'commute'
  | 'reading';
export type Level = number;
export type Text = string;
export type Number = number;
export type Nth = number;
export type Event =
  | { type: 'briefed' }
  | { type: 'opened'; time: number }
  | { type: 'asked'; from: Seat; guest: Seat; subject: Subject }
  | { type: 'crowded'; guest: Seat }
  | { type: 'replied'; to: Seat; note: Note }
  | { type: 'called'; number: number; askers: Seat[] }
  | { type: 'answered'; seat: Seat; words: Text; yes: number }
  | { type: 'ruled'; seat: Seat; number: number; is_struck: boolean }
  | { type: 'scored'; points: number[] };

export interface Types {
  view: View;
  event: Event;
  moves: Moves;
  facts: Facts;
}
export interface View {
  stage: Stage;
  turn: number;
  rounds: [number, number];
  longest: number;
  even_split?: number;
  published: number[];
  tables: (Seat | null)[];
  enquiries: Enquiry[];
  notebooks: (Notebook | null)[];
  lives: (Life | null)[];
  questions: (Question | null)[];
  topics: Topic[];
}
export interface Enquiry {
  from: Seat;
  guest: Seat;
  subject: Subject;
}
export interface Notebook {
  time: number;
  notes: Note[];
  asked: Asked[];
  struck: Nth[];
}
export interface Note {
  guest: Seat;
  subject: Subject;
  level: Level | null;
}
export interface Asked {
  question: Question;
  yes: number;
}
export interface Question {
  words: Text;
  built: Built | null;
  stock?: number | null;
}
export interface Built {
  subject: Subject;
  number: Number;
}
export interface Life {
  levels: [Level, Level, Level, Level, Level, Level, Level, Level, Level, Level, Level, Level, Level, Level];
  private: Subject;
}
export interface Topic {
  subject: Subject;
  replies: Text[];
  questions: Text[];
}
export interface Moves {
  'ask GUEST about SUBJECT': [string, Subject];
  'visit GUEST': [string];
  leave: [];
  'reply NUMBER': [number];
  demur: [];
  'pose SUBJECT NUMBER': [Subject, number];
  'question WORDS': [string];
  'answer SEAT ANSWER': [string, 'yes' | 'no' | 'private'];
  'strike SEAT NUMBER': [string, number];
  'restore SEAT NUMBER': [string, number];
}
export interface Facts {
  'heard GUEST on SUBJECT say NUMBER': [string, Subject, number];
}
