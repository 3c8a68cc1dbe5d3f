// Generated from the Rust types by `cargo xtask generate`.

export type Tempo = 'rules' | 'show' | 'evening' | 'daily';
export type Bot = 'random' | 'casual' | 'genius';
export type AlertChange =
  | { type: 'subscribe'; device: Device }
  | { type: 'unsubscribe'; endpoint: string }
  | { type: 'mention'; user?: string | null }
  | { type: 'webhook'; url?: string | null };
export type PlayerChange =
  | { type: 'sign-out'; device: number }
  | { type: 'share'; on: boolean }
  | { type: 'block'; code: string; name: string }
  | { type: 'unblock'; id: number }
  | { type: 'solved'; days: number[] }
  | { type: 'delete' };
export type LinkRequest =
  { type: 'device' } | { type: 'recovery' } | { type: 'seat'; code: string; token: string };
export type ClientMessage =
  | {
      type: 'hello';
      token?: string | null;
      events?: number;
      chat?: number;
      is_hidden?: boolean;
      lang?: string | null;
    }
  | { type: 'visibility'; is_hidden: boolean }
  | { type: 'act'; id: string; action: Action }
  | { type: 'ping' };
export type Action =
  | { type: 'move'; prompt: number; text: string }
  | { type: 'say'; channel: string; text: string; move?: string | null }
  | { type: 'whisper'; to: string[]; text: string; move?: string | null }
  | { type: 'begin' }
  | { type: 'hurry' }
  | { type: 'language'; lang: string }
  | { type: 'portrait'; portrait: string }
  | { type: 'mute'; name: string; on: boolean }
  | { type: 'remove'; name: string }
  | { type: 'lobby'; change: LobbyChange }
  | { type: 'host'; order: Order };
export type LobbyChange =
  | { type: 'terms'; terms: Terms }
  | { type: 'fill'; seats: number; bot: Bot }
  | { type: 'remove'; name: string }
  | { type: 'promote'; name: string }
  | { type: 'list'; on: boolean }
  | { type: 'start' };
export type Order =
  | { type: 'invite-host'; name: string }
  | { type: 'dismiss-host'; name: string }
  | { type: 'pause'; on: boolean }
  | { type: 'extend'; prompt: number; by: Millis }
  | { type: 'close'; prompt: number }
  | { type: 'rule'; prompt: number; text: string }
  | { type: 'announce'; text: string }
  | { type: 'answer'; name: string; text: string }
  | { type: 'mute'; name: string; on: boolean }
  | { type: 'substitute'; name: string; by: Substitute }
  | { type: 'remove'; name: string }
  | { type: 'correct'; name: string; change: number; reason: string }
  | { type: 'result'; stage: number; placing: Placing; reason?: string }
  | { type: 'reverse'; correction: number }
  | { type: 'secrets'; on: boolean };
export type Millis = number;
export type Substitute = 'bot' | 'person';
export type Seat = number;

export interface Requests {
  understand: UnderstandRequest;
  new_room: NewRoom;
  join: Join;
  transfer: Transfer;
  claim: Claim;
  alerts: AlertChange;
  profile: ProfileChange;
  place: PlaceRequest;
  player: PlayerChange;
  link: LinkRequest;
  sign_in: SignInRequest;
  pairing: PairingRequest;
  message: ClientMessage;
}
export interface UnderstandRequest {
  to?: string[];
  channel?: string | null;
  text: string;
}
export interface NewRoom {
  game: string;
  name: string;
  terms?: Terms;
  against?: Bot | null;
  rung?: number | null;
  hosting?: boolean;
  lang?: string | null;
  portrait?: string | null;
  draws_bots?: boolean;
}
export interface Terms {
  variant?: string | null;
  tempo?: Tempo & string;
  options?: { [k: string]: string };
  calendar?: Calendar | null;
}
export interface Calendar {
  zone?: string;
  hours?: string[];
  closes_early?: boolean;
}
export interface Join {
  name: string;
  portrait?: string | null;
}
export interface Transfer {
  token: string;
}
export interface Claim {
  invitation: string;
  token: string;
}
export interface Device {
  endpoint: string;
  p256dh: string;
  auth: string;
  lang?: string | null;
}
export interface ProfileChange {
  name?: string | null;
  portrait?: string | null;
  lang?: string | null;
}
export interface PlaceRequest {
  code: string;
  token: string;
}
export interface SignInRequest {
  secret: string;
  combine?: boolean;
}
export interface PairingRequest {
  game?: string | null;
  name: string;
  portrait?: string | null;
}
export interface Placing {
  winners: Seat[];
  losers: Seat[];
}
