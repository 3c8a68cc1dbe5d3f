import { untrack } from 'svelte';
import { on } from 'svelte/events';
import type { Connection } from '../api/connection.svelte';
import { keepsakes } from '../api/keepsakes';
import type { ChatItem, FeedItem } from '../api/responses.gen';

const LONG_AWAY = 10 * 60_000;

/** The numbers of a viewer's last event and last line of chat. */
interface Position {
  events: number;
  chat: number;
}

/** What came while a player was long away. Nothing that happens after their return is added to it. */
export class Absence {
  #span = $state.raw<{ from: Position; to: Position }>();
  #connection: Connection;
  /** A phone that wakes is in sight before it reconnects, so what it missed can still be on its way. */
  #mayBeBehind = false;

  constructor(connection: Connection) {
    this.#connection = connection;
    let wasOffline = false;

    $effect(() => {
      const position = this.#position();
      if (!connection.offline) untrack(() => this.#hearUpdate(position, wasOffline));
      wasOffline = connection.offline;
    });

    $effect(() => {
      const timer = setInterval(() => document.hidden || this.#look(), LONG_AWAY / 10);
      return () => clearInterval(timer);
    });

    $effect(() => on(document, 'visibilitychange', () => this.#look()));
  }

  get events(): FeedItem[] {
    const span = this.#span;
    return span ? this.#connection.events.slice(span.from.events, span.to.events) : [];
  }

  get chat(): ChatItem[] {
    const span = this.#span;
    return span ? this.#connection.chat.filter(({ n }) => n > span.from.chat && n <= span.to.chat) : [];
  }

  dismiss(): void {
    this.#span = undefined;
  }

  #position(): Position {
    const { events, chat } = this.#connection;
    return { events: events.length, chat: chat.at(-1)?.n ?? 0 };
  }

  #hearUpdate(position: Position, isCatchingUp: boolean): void {
    if (isCatchingUp && this.#mayBeBehind && this.#span) this.#span = { ...this.#span, to: position };
    if (!document.hidden) this.#look();
    this.#mayBeBehind = false;
  }

  /** Notes how far the player has read. If they last looked long ago, all that lies between was missed. */
  #look(): void {
    if (this.#connection.offline) return;
    const last = keepsakes.lastLook(this.#connection);
    const position = this.#position();
    if (last && Date.now() - last.at > LONG_AWAY) {
      this.#span = { from: { events: last.events, chat: last.chat ?? 0 }, to: position };
      this.#mayBeBehind = true;
    }
    keepsakes.keepLook(this.#connection, { at: Date.now(), ...position });
  }
}
