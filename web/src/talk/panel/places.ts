// The places in which a viewer can talk, or has heard talk.
import type { ChannelKind, RoomView } from '../../api/responses.gen';
import { placeOf, PRIVATE_KEY, type Rooms } from '../rooms.svelte';

/** A channel of the match, or a private room. */
export interface Place {
  key: string;
  kind: ChannelKind;
  title: string;
  /** In a private room, its other members, in seat order. */
  others: string[];
  canSpeak: boolean;
}

/** Whether the phase lets the viewer talk with all of these at once. */
export function canMeet(room: RoomView, names: string[]): boolean {
  return (
    room.status !== 'lobby' &&
    room.channels.some(
      ({ can_speak, speakers }) =>
        can_speak && names.every((name) => speakers.some((seat) => room.people[seat].name === name)),
    )
  );
}

/** The channels, a conversation with each other player, and the private rooms of several that are in use. */
export function placesOf(rooms: Rooms, room: RoomView): Place[] {
  const places = new Map<string, Place>();
  const add = (place: Place): unknown => places.has(place.key) || places.set(place.key, place);
  const lines = rooms.lines();
  const names = room.people.map(({ name }) => name).filter((name) => name !== rooms.me);

  for (const { name, kind, label, can_speak } of room.channels) {
    const title = (kind === 'alliance' && rooms.deals?.alliance?.name) || label;
    add({ key: name, kind, title, others: [], canSpeak: can_speak });
  }
  for (const { channel, channel_kind, channel_label, members } of lines) {
    if (!members.length)
      add({ key: channel, kind: channel_kind, title: channel_label, others: [], canSpeak: false });
  }

  // Two players have nobody to hide from, so the hall is their conversation.
  const hasPrivacy = rooms.me !== undefined && room.status !== 'lobby' && names.length > 1;
  const keys = [
    ...(hasPrivacy ? [...names.map((name) => rooms.keyWith(name)), rooms.chosen ?? ''] : []),
    ...lines.map(placeOf),
  ];
  for (const key of new Set(keys.filter((key) => key.startsWith(PRIVATE_KEY)))) {
    const members = key.slice(PRIVATE_KEY.length).split(',');
    const others = members
      .filter((name) => name !== rooms.me)
      .toSorted((one, other) => names.indexOf(one) - names.indexOf(other));
    add({ key, kind: 'private', title: others.join(', '), others, canSpeak: canMeet(room, others) });
  }
  return [...places.values()];
}

/** The other player, if a place is a conversation between two. */
export const partnerIn = ({ others }: Place): string | undefined =>
  others.length === 1 ? others[0] : undefined;
