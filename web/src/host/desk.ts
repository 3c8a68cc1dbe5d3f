import type { Connection } from '../api/connection.svelte';
import type { Order } from '../api/requests.gen';
import type { Console, RoomView } from '../api/responses.gen';
import { sharedOrigin } from '../shell/address.svelte';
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

  /** Resolves to whether it was done. The same order is not sent again while it is on its way. */
  async order(order: Order): Promise<boolean> {
    const action = { type: 'host', order } as const;
    return !this.connection.isPending(action) && this.connection.act(action);
  }

  /** The end of an invitation's link. The name in it only tells the invited whose place it is. */
  fragment(invitation: string, name: string): string {
    return `#invite=${invitation}&${new URLSearchParams({ for: name })}`;
  }

  link(invitation: string, name: string): string {
    return sharedOrigin() + roomPath(this.connection.code) + this.fragment(invitation, name);
  }
}

/** The seats whose latest line to the hosts has had no reply. */
export const unanswered = ({ questions }: Console): string[] =>
  [...new Map(questions.map(({ seat, from }) => [seat, from]))].flatMap(([seat, from]) =>
    seat === from ? seat : [],
  );
