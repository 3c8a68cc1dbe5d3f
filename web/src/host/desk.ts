import type { Connection } from '../api/connection.svelte';
import type { Order } from '../api/requests.gen';
import type { Console, RoomView } from '../api/responses.gen';
import { roomPath } from '../shell/route.svelte';

/** What each part of the host's console is given. */
export class Desk {
  constructor(
    readonly connection: Connection,
    readonly room: RoomView,
    readonly console: Console,
  ) {}

  /** Whether this host has a seat too, and so is kept from the secrets. */
  get plays(): boolean {
    return this.room.you !== null;
  }

  order(order: Order): Promise<boolean> {
    return this.connection.act({ type: 'host', order });
  }

  /** The name in it only tells the invited whose place it is. */
  link(invitation: string, name: string): string {
    return `${location.origin}${roomPath(this.connection.code)}#invite=${invitation}&${new URLSearchParams({ for: name })}`;
  }
}

/** The seats whose latest line to the hosts has had no reply. */
export const unanswered = ({ questions }: Console): string[] =>
  [...new Map(questions.map(({ seat, from }) => [seat, from]))].flatMap(([seat, from]) =>
    seat === from ? seat : [],
  );
