import { API } from './request';
import type { ClientMessage } from './requests.gen';
import type { ServerMessage } from './responses.gen';

const PING_EVERY = 5000;
const LONGEST_RETRY = 3000;

interface Listener {
  opened(): void;
  heard(message: ServerMessage): void;
  lost(): void;
}

/** A room's WebSocket that keeps coming back until it is closed. */
export class Socket {
  #socket?: WebSocket;
  #timer?: ReturnType<typeof setTimeout>;
  #failures = 0;
  #listening = new AbortController();

  constructor(
    private readonly code: string,
    private readonly listener: Listener,
  ) {
    const { signal } = this.#listening;
    addEventListener('offline', () => this.#retry(), { signal });
    addEventListener('online', () => this.#open(), { signal });
    this.#open();
  }

  send(message: ClientMessage): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  close(): void {
    this.#listening.abort();
    this.#drop();
  }

  #open(): void {
    this.#drop();
    const socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}${API}/rooms/${this.code}/socket`);
    this.#socket = socket;
    this.#watch();
    socket.onopen = () => this.listener.opened();
    socket.onclose = () => this.#retry();
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const message: ServerMessage = JSON.parse(data);
      if (message.type === 'update') this.#failures = 0;
      this.#watch();
      this.listener.heard(message);
    };
  }

  /** A phone that changes network leaves a socket that looks open, so silence is tested with a ping. */
  #watch(): void {
    this.#after(PING_EVERY, () => {
      this.send({ type: 'ping' });
      this.#after(PING_EVERY, () => this.#retry());
    });
  }

  #retry(): void {
    this.#drop();
    this.listener.lost();
    const pause = Math.min(LONGEST_RETRY, 250 * 2 ** this.#failures++);
    this.#after(pause * (0.5 + Math.random() / 2), () => this.#open());
  }

  #after(delay: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, delay);
  }

  #drop(): void {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = undefined;
  }
}
