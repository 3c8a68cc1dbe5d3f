import { SvelteMap } from 'svelte/reactivity';
import type { Connection } from '../api/connection.svelte';
import { keepsakes } from '../api/keepsakes';
import type { ChatItem, Feeling } from '../api/responses.gen';

/** Something that the viewer has yet to answer or to do for another player. */
interface Matter {
  kind: 'alliance' | 'plan' | 'offer' | 'due';
  name: string;
  words: string;
}

/** Where a viewer is in the talk, and what is unread, unsent and unanswered in each of its places. */
export class Rooms {
  /** Whether a phone shows the talk. A wide screen always has room for it. */
  isOpen = $state(false);
  /** Whether the talk, or the feed, keeps to the space that a player's move leaves on a phone. */
  isShort = $state(false);
  /** The key of the place that is being read. Without one, the list of places is. */
  chosen = $state<string>();
  /** What has been typed and not sent in each place. */
  readonly drafts = new SvelteMap<string, string>();
  /** The number of the last line read in each place. */
  #read = $state<Partial<Record<string, number>>>({});

  constructor(readonly connection: Connection) {
    this.#read = keepsakes.read(connection);
  }

  get me(): string | undefined {
    const { room } = this.connection;
    return room?.people[room.you ?? -1]?.name;
  }

  get deals() {
    const { room } = this.connection;
    return room?.status === 'playing' ? room.scene?.deals : undefined;
  }

  /** Invitations first, then offers, then the promises that the viewer could keep now. */
  get waiting(): Matter[] {
    const { proposals = [], offers = [], records = [] } = this.deals ?? {};
    return [
      ...proposals.flatMap(({ kind, from, words, accept }) => (accept ? { kind, name: from, words } : [])),
      ...offers.flatMap(({ from, words, accept }): Matter | [] =>
        accept ? { kind: 'offer', name: from, words } : [],
      ),
      ...records.flatMap(({ to, words, settle }): Matter | [] =>
        settle ? { kind: 'due', name: to, words } : [],
      ),
    ];
  }

  feelingOf(name: string): Feeling | undefined {
    return this.deals?.contacts.find((contact) => contact.name === name)?.feeling ?? undefined;
  }

  /** The key of the viewer's private room with these people. */
  keyWith(...others: string[]): string {
    return keyOf([...others, this.me ?? '']);
  }

  show(key?: string): void {
    this.chosen = key;
    this.isOpen = true;
    // An offer needs room to be read.
    if (this.waiting.some(({ name }) => this.keyWith(name) === key)) this.isShort = false;
  }

  get isWriting(): boolean {
    return !!this.drafts.get(this.chosen ?? '');
  }

  /** Closes the talk and leaves its place, unless the viewer is typing there. */
  makeWay(): void {
    if (this.isWriting) return;
    this.isOpen = false;
    this.chosen = undefined;
  }

  /** The lines of one place, or of all. A confession that has been made public is part of the story, not of the talk. */
  lines(key?: string): ChatItem[] {
    return this.connection.chat.filter(
      (line) => (line.is_private || line.channel_kind !== 'confessional') && (!key || placeOf(line) === key),
    );
  }

  unread(key?: string): ChatItem[] {
    return this.lines(key).filter(
      (line) => line.n > (this.#read[placeOf(line)] ?? 0) && line.from !== this.me,
    );
  }

  markRead(key: string): void {
    const last = this.unread(key).at(-1);
    if (!last) return;
    this.#read[key] = last.n;
    keepsakes.keepRead(this.connection, this.#read);
  }

  /** Whether a line has an @ and the viewer's name. Korean puts its particles straight after a name. */
  mentionsMe = ({ text }: ChatItem): boolean => {
    const pieces = text.toLowerCase().split(`@${this.me?.toLowerCase()}`);
    return this.me !== undefined && pieces.slice(1).some((rest) => !/^[a-z\d]/.test(rest));
  };
}

export const PRIVATE_KEY = 'with:';

/** No name has a colon or a comma. */
const keyOf = (members: string[]): string => PRIVATE_KEY + members.toSorted().join();

export const placeOf = ({ channel, members }: ChatItem): string =>
  members.length ? keyOf(members) : channel;
