import { when } from '../day/dates';
import { noteSent } from '../kit/taps.svelte';
import { keepPushesComing } from '../alerts/push';
import { language, t } from '../wording';
import { api } from './http';
import { ApiError } from './request';
import type { CommonMoves } from './moves.gen';
import { writeCommonMove } from './notation';
import { randomHex } from './random';
import type { Action } from './requests.gen';
import type { ChatItem, FeedItem, RoomView, ServerMessage, Update } from './responses.gen';
import { Socket } from './socket';

/** The server holds the clock for no more reveals than this at once. */
const MOST_REVEALS = 3;

/** What a game of memory shows once is on show for its beat, and is not kept in the feed. */
const forgettable = (item: FeedItem): FeedItem =>
  item.showing === 'once' ? { ...item, text: t('shown-once'), event: null } : item;

interface Pending {
  id: string;
  action: Action;
  settle(done: boolean): void;
}

/** One viewer's live picture of a room. Actions are sent again until they are answered, and count once. */
export class Connection {
  room = $state.raw<RoomView>();
  events = $state.raw<FeedItem[]>([]);
  #lines = $state.raw<ChatItem[]>([]);
  #muted = $derived(this.room?.muted.join());
  /** Without the lines of those whom the viewer has muted. No name has a comma. */
  chat = $derived.by(() => {
    const muted = this.#muted?.split(',');
    return this.#lines.filter(({ from }) => !from || !muted?.includes(from));
  });
  /** The reveals still to be shown. The first is on show now. */
  reveals = $state.raw<FeedItem[]>([]);
  /** The game's view as it was before those reveals. */
  before = $state.raw<unknown>();
  offline = $state(false);
  /** Why the last action was refused. */
  refusal = $state('');
  /** Why there is no use in reconnecting. */
  ended = $state.raw<ApiError>();

  #pending = $state.raw<Pending[]>([]);
  #socket: Socket;
  #caughtUp = false;
  #clockOffset = 0;
  #beat?: ReturnType<typeof setTimeout>;

  constructor(
    readonly code: string,
    readonly token?: string,
  ) {
    this.#socket = new Socket(code, {
      opened: () => this.#greet(),
      heard: (message) => this.#hear(message),
      lost: () => (this.offline = true),
    });
    document.addEventListener('visibilitychange', this.#reportVisibility);
  }

  /** Whether a move is on its way. */
  get moving(): boolean {
    return this.#pending.some(({ action }) => action.type === 'move');
  }

  /** Whether this very action is on its way. */
  isPending(action: Action): boolean {
    return this.#pending.some((pending) => JSON.stringify(pending.action) === JSON.stringify(action));
  }

  /** The server's clock. */
  now = (): number => performance.now() + this.#clockOffset;

  /** Resolves to whether it was done. If not, `refusal` says why. */
  act(action: Action): Promise<boolean> {
    const id = randomHex(12);
    noteSent();
    this.refusal = '';
    return new Promise((settle) => {
      this.#pending = [...this.#pending, { id, action, settle }];
      this.#socket.send({ type: 'act', id, action });
    });
  }

  /** Makes a move that answers the open prompt. A second tap while one is on its way does nothing. */
  move = async (text: string): Promise<boolean> =>
    !this.moving && this.act({ type: 'move', prompt: this.room?.scene?.prompt?.id ?? 0, text });

  /** Makes one of the moves that every game has. Deals must go this way, since a table plays only what the prompt lists. */
  play<Usage extends keyof CommonMoves>(verb: Usage, ...values: CommonMoves[Usage]): Promise<boolean> {
    return this.move(writeCommonMove(verb, ...values));
  }

  get hasEarlierChat(): boolean {
    return (this.#lines.at(0)?.n ?? 1) > 1;
  }

  async fetchEarlierChat(): Promise<void> {
    const before = this.#lines[0].n;
    try {
      const earlier = await api.chat(this.code, before, this.token);
      if (this.#lines[0].n === before) this.#lines = [...earlier.map(inOwnZone), ...this.#lines];
    } catch (error) {
      this.refusal = (error as ApiError).message;
    }
  }

  close(): void {
    clearTimeout(this.#beat);
    document.removeEventListener('visibilitychange', this.#reportVisibility);
    this.#socket.close();
  }

  /** The server sends pushes to a player whose every tab is hidden. */
  #reportVisibility = (): void => this.#socket.send({ type: 'visibility', is_hidden: document.hidden });

  #greet(): void {
    this.#caughtUp = false;
    this.#socket.send({
      type: 'hello',
      token: this.token,
      lang: language,
      events: this.events.length,
      chat: this.#lines.at(-1)?.n ?? 0,
      is_hidden: document.hidden,
    });
    for (const { id, action } of this.#pending) this.#socket.send({ type: 'act', id, action });
  }

  #hear(message: ServerMessage): void {
    if (message.type === 'update') {
      this.#update(message.update);
    } else if (message.type === 'ack' || message.type === 'refused') {
      if (message.type === 'refused') this.refusal = message.reason;
      this.#pending.find(({ id }) => id === message.id)?.settle(message.type === 'ack');
      this.#pending = this.#pending.filter(({ id }) => id !== message.id);
    } else if (message.type === 'closed' && message.status !== 503) {
      this.ended = new ApiError(message.status, message.reason);
      this.close();
    }
  }

  #update({ now, room, events, chat }: Update): void {
    this.#clockOffset = now - performance.now();
    const reveals = events.filter(({ showing }) => showing !== 'plain');
    if (this.#caughtUp && reveals.length) this.before = this.room?.scene?.view;
    if (room) this.#checkPushes(room);
    this.room = room ?? this.room;
    if (events.length) this.events = [...this.events, ...events.map(forgettable)];
    // After a long absence only the latest lines come, and what lies before the gap can be asked for again.
    const lines = chat.map(inOwnZone);
    if (lines.length)
      this.#lines = lines[0].n - 1 === this.#lines.at(-1)?.n ? [...this.#lines, ...lines] : lines;
    if (this.#caughtUp && reveals.length) this.#show(reveals.slice(-MOST_REVEALS));
    this.#caughtUp = true;
    this.offline = false;
  }

  /** A subscription can have expired before a visit, or be made or dropped during one. */
  #checkPushes(next: RoomView): void {
    const hasChanged = String(next.alerts.devices) !== String(this.room?.alerts.devices);
    if (this.token && next.you !== null && (hasChanged || !this.#caughtUp))
      keepPushesComing({ code: this.code, token: this.token });
  }

  #show(reveals: FeedItem[]): void {
    clearTimeout(this.#beat);
    this.reveals = reveals;
    if (reveals.length) this.#beat = setTimeout(() => this.#show(reveals.slice(1)), this.room?.beat);
  }
}

/** A notice gives its date in the room's time zone. The reader gets it in their own, as on the board. */
function inOwnZone(line: ChatItem): ChatItem {
  return line.date ? { ...line, text: line.text.replace(line.date.words, when(line.date.at)) } : line;
}
