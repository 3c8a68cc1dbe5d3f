// Generated from the Rust types by `cargo xtask generate`.

export type Tempo = 'rules' | 'show' | 'evening';
export type Bot = 'random' | 'casual';
export type ClientMessage =
  | { type: 'hello'; token?: string | null; events?: number; chat?: number }
  | { type: 'act'; id: string; action: Action }
  | { type: 'ping' };
export type Action =
  | { type: 'move'; prompt: number; text: string }
  | { type: 'say'; channel: string; text: string }
  | { type: 'whisper'; to: string[]; text: string }
  | { type: 'begin' }
  | { type: 'hurry' }
  | { type: 'lobby'; change: LobbyChange };
export type LobbyChange =
  | { type: 'terms'; terms: Terms }
  | { type: 'fill'; seats: number; bot: Bot }
  | { type: 'remove'; name: string }
  | { type: 'promote'; name: string }
  | { type: 'start' };

export interface Requests {
  new_room: NewRoom;
  join: Join;
  transfer: Transfer;
  message: ClientMessage;
}
export interface NewRoom {
  game: string;
  name: string;
  terms?: Terms;
  against?: Bot | null;
}
export interface Terms {
  variant?: string | null;
  tempo?: Tempo & string;
  options?: { [k: string]: string };
}
export interface Join {
  name: string;
}
export interface Transfer {
  token: string;
}
