import { ApiError } from '../api/request';
import { keepsakes } from '../api/keepsakes';
import type { Ticket } from '../api/responses.gen';
import { roomPath, route } from './route.svelte';

type Request = (key?: string) => Promise<Ticket>;

/** Opens rooms, and asks for the server's key if it has one. */
class Door {
  /** The request that waits for the key. */
  locked = $state.raw<Request>();

  async open(request: Request): Promise<void> {
    try {
      const ticket = await request(keepsakes.serverKey());
      this.locked = undefined;
      route.go(roomPath(ticket.code));
    } catch (error) {
      if (this.locked || !(error instanceof ApiError && error.status === 401)) throw error;
      this.locked = request;
    }
  }
}

export const door = new Door();
