import { SvelteMap } from 'svelte/reactivity';
import type { Connection } from '../api/connection.svelte';
import { keepsakes } from '../api/keepsakes';
import type { ChannelKind, ChatItem } from '../api/responses.gen';

/** A channel of the match, or a private room. */
interface Place {
  key: string;
  kind: ChannelKind;
  title: string;
  /** In a private room, its other members. */
  others?: string[];
  canSpeak: boolean;
}

/** The places in which a viewer can talk or has heard talk, and what is unread and unsent in each. */
export class Rooms {
  #chosen = $state<string>();
  /** Private rooms in which nobody has spoken yet. */
  #opened = $state.raw<string[][]>([]);
  /** The number of the last line read in each place. */
  #read = $state<Partial<Record<string, number>>>({});
  /** What has been typed and not sent in each place. */
  #drafts = new SvelteMap<string, string>();

  constructor(readonly connection: Connection) {
    this.#read = keepsakes.read(connection);
  }

  get me(): string | undefined {
    const { room } = this.connection;
    return room?.people[room.you ?? -1]?.name;
  }

  get places(): Place[] {
    const { room, chat } = this.connection;
    const places: Place[] = [];
    const add = (place: Place): unknown => places.some(({ key }) => key === place.key) || places.push(place);
    const speaksIn = (key: string): boolean =>
      !!room?.channels.some(({ name, can_speak }) => name === key && can_speak);
    for (const { name, kind, label } of room?.channels ?? [])
      add({ key: name, kind, title: label, canSpeak: speaksIn(name) });
    for (const { channel, channel_kind, channel_label, members } of chat)
      if (!members.length) add({ key: channel, kind: channel_kind, title: channel_label, canSpeak: false });
    for (const members of [...chat.map((line) => line.members), ...this.#opened].filter(
      ({ length }) => length,
    )) {
      const others = members.filter((name) => name !== this.me);
      add({
        key: keyOf(members),
        kind: 'private',
        title: others.join(', '),
        others,
        canSpeak: this.canMeet(others),
      });
    }
    return places;
  }

  get current(): Place | undefined {
    const { places } = this;
    const open = places.find(({ canSpeak, kind }) => canSpeak && kind !== 'confessional' && kind !== 'host');
    return places.find(({ key }) => key === this.#chosen) ?? open ?? places.at(0);
  }

  choose(key: string): void {
    this.#chosen = key;
  }

  /** Whether the phase lets the viewer talk with all of these at once. */
  canMeet(names: string[]): boolean {
    const { room } = this.connection;
    if (!room || room.status === 'lobby') return false;
    return room.channels.some(
      ({ can_speak, speakers }) =>
        can_speak && names.every((name) => speakers.some((seat) => room.people[seat].name === name)),
    );
  }

  open(others: string[]): void {
    const members = [...others, this.me ?? ''];
    this.#opened = [...this.#opened, members];
    this.choose(keyOf(members));
  }

  /** The lines of one place, or of all. A confession that has been made public is part of the story, not of the talk. */
  lines(place?: Place): ChatItem[] {
    return this.connection.chat.filter(
      (line) =>
        (line.is_private || line.channel_kind !== 'confessional') && (!place || placeOf(line) === place.key),
    );
  }

  unread(place?: Place): ChatItem[] {
    return this.lines(place).filter(
      (line) => line.n > (this.#read[placeOf(line)] ?? 0) && line.from !== this.me,
    );
  }

  markRead(place: Place): void {
    const last = this.unread(place).at(-1);
    if (!last) return;
    this.#read[place.key] = last.n;
    keepsakes.keepRead(this.connection, this.#read);
  }

  /** Whether a line has an @ and the viewer's name. Korean puts its particles straight after a name. */
  mentionsMe({ text }: ChatItem): boolean {
    const pieces = text.toLowerCase().split(`@${this.me?.toLowerCase()}`);
    return this.me !== undefined && pieces.slice(1).some((rest) => !/^[a-z\d]/.test(rest));
  }

  draft({ key }: Place): string {
    return this.#drafts.get(key) ?? '';
  }

  keepDraft({ key }: Place, text: string): void {
    this.#drafts.set(key, text);
  }

  /** Says a place's draft there. If it is refused, it goes back to that place, wherever the viewer is by then. */
  async sendDraft(place: Place): Promise<void> {
    const text = this.draft(place);
    if (!text.trim()) return;
    this.keepDraft(place, '');
    const isSaid = await this.connection.act(
      place.others ? { type: 'whisper', to: place.others, text } : { type: 'say', channel: place.key, text },
    );
    if (!isSaid) this.keepDraft(place, `${text} ${this.draft(place)}`.trim());
  }
}

/** No name has a colon or a comma. */
const keyOf = (members: string[]): string => `with:${members.toSorted().join()}`;

export const placeOf = ({ channel, members }: ChatItem): string =>
  members.length ? keyOf(members) : channel;
