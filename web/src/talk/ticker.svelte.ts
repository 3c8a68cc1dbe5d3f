import { untrack } from 'svelte';
import type { ChatItem } from '../api/responses.gen';
import { t } from '../wording';
import type { Rooms } from './rooms.svelte';

const TALK_LASTS = 8000;

interface Line {
  text: string;
  isPrivate: boolean;
  isTalk: boolean;
}

/** The one line that a phone shows with no tab open: the news, or for a while what somebody has just said. */
export class Ticker {
  #news = $state.raw<Line>();
  #said = $state.raw<ChatItem>();
  #rooms: () => Rooms;

  constructor(rooms: () => Rooms) {
    this.#rooms = rooms;
    /** The number of the last line that had come. It is unset until the page has caught up. */
    let known: number | undefined;

    $effect(() => {
      const { events, reveals } = rooms().connection;
      if (reveals.length) return;
      const latest = events.at(-1);
      if (!latest || latest.showing === 'once') this.#news = undefined;
      else this.#news = { text: latest.text, isPrivate: latest.is_private, isTalk: false };
    });

    $effect(() => {
      const { chat, offline } = rooms().connection;
      const latest = untrack(() => rooms().unread().at(-1));
      if (latest && known !== undefined && latest.n > known) this.#said = latest;
      known = offline ? undefined : (chat.at(-1)?.n ?? 0);
    });

    $effect(() => {
      if (!this.#said) return;
      const timer = setTimeout(() => (this.#said = undefined), TALK_LASTS);
      return () => clearTimeout(timer);
    });
  }

  get line(): Line | undefined {
    const said = this.#said;
    if (!said || !this.#rooms().unread().includes(said)) return this.#news;
    return { text: `${said.from ?? t('the-room')}: ${said.text}`, isPrivate: said.is_private, isTalk: true };
  }
}
