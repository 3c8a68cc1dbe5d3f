// The portrait that this browser asks for in each room. A room with hosts can have aliases, which only the hosts know
// of, and a familiar portrait would give its player away. So no portrait is carried into such a room, or out of it.
import { keepsakes } from '../api/keepsakes';
import { player } from '../api/player.svelte';
import type { RoomView } from '../api/responses.gen';

export const mayHaveAliases = (room: RoomView): boolean => room.hosts.length > 0;

export const portraitToAskFor = (room: RoomView): string | undefined =>
  mayHaveAliases(room) ? undefined : keepsakes.portrait();

export function rememberPortrait(room: RoomView, portrait: string): void {
  if (mayHaveAliases(room)) return;
  keepsakes.keepPortrait(portrait);
  void player.remember({ portrait });
}
