import { untrack } from 'svelte';
import type { ChatItem, FeedItem } from '../api/responses.gen';
import type { Rooms } from './rooms.svelte';

const LINE_LASTS = 5000;
const NEWS_LASTS = 15_000;
/** Of a burst of lines, only this many are shown. The rest are counted as unread. */
const MOST_QUEUED = 3;
/** News that has had its time. It outlasts a ticker, which is made again whenever the dock closes. */
let stale: FeedItem | undefined;

/** The latest news, and each line of talk, for a moment after it comes. Both wait for a reveal to end. */
export class Ticker {
  news = $state.raw<FeedItem>();
  #queue = $state.raw<ChatItem[]>([]);
  #rooms: () => Rooms;

  readonly said = $derived.by(() => {
    const rooms = this.#rooms();
    if (rooms.connection.reveals.length) return undefined;
    const unread = rooms.unread();
    return this.#queue.find((line) => unread.includes(line));
  });

  constructor(rooms: () => Rooms) {
    this.#rooms = rooms;
    /** The number of the last line that had come. It is unset until the page has caught up. */
    let known: number | undefined;

    $effect(() => {
      const { events, reveals } = rooms().connection;
      const latest = events.at(-1);
      if (reveals.length) return;
      this.news = latest === stale || latest?.showing === 'once' ? undefined : latest;
      const timer = setTimeout(() => {
        stale = latest;
        this.news = undefined;
      }, NEWS_LASTS);
      return () => clearTimeout(timer);
    });

    $effect(() => {
      const { chat, offline } = rooms().connection;
      untrack(() => this.#enqueueAfter(known ?? Infinity));
      known = offline ? undefined : (chat.at(-1)?.n ?? 0);
    });

    $effect(() => {
      const { said } = this;
      if (!said) return;
      const timer = setTimeout(() => (this.#queue = this.#queue.filter((line) => line !== said)), LINE_LASTS);
      return () => clearTimeout(timer);
    });
  }

  /** The line on show stays. Of those behind it, what is said in private goes first. */
  #enqueueAfter(known: number): void {
    const { said } = this;
    const behind = this.#rooms()
      .unread()
      .filter((line) => line !== said && (line.n > known || this.#queue.includes(line)))
      .toSorted((one, other) => Number(other.is_private) - Number(one.is_private));
    this.#queue = [...(said ? [said] : []), ...behind].slice(0, MOST_QUEUED);
  }
}
