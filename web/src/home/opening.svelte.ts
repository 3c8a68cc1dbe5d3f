import { api } from '../api/http';
import { keepsakes } from '../api/keepsakes';
import type { NewRoom } from '../api/requests.gen';
import type { Listing } from '../api/responses.gen';
import { door } from '../shell/door.svelte';
import { level } from '../shell/level.svelte';
import { Task } from '../shell/task.svelte';
import { t } from '../wording';

/** Whom a room is for: one person and bots, friends, or players and a host who takes no seat. */
export type Company = 'bots' | 'friends' | 'hosted';

export const openRoom = (room: NewRoom): Promise<void> => door.open((key) => api.create(room, key));

/** What a newcomer has asked to play. */
export interface Wish {
  game: Listing;
  company: Company;
  /** By default, the game's first. */
  variant?: string;
}

const hasOption = ({ game, variant }: Wish, option: string): boolean =>
  (game.variants.find(({ id }) => id === variant) ?? game.variants[0]).options.some(
    ({ key }) => key === option,
  );

/** Whether it is a season that fits itself to the time that its players have. */
export const isTimed = (wish: Wish): boolean => wish.game.stakes === 'season' && hasOption(wish, 'minutes');

/** Opens a room for one person and bots. In a season they can retry an episode. */
export function playAlone(wish: Wish, name: string, options: Record<string, string> = {}): Promise<void> {
  if (hasOption(wish, 'retries')) options = { ...options, retries: 'yes' };
  return openRoom({
    game: wish.game.id,
    name,
    against: level.bot,
    terms: { variant: wish.variant, options },
  });
}

/** Opens a room at once where it can. Otherwise it holds the request while `OpeningDialog` asks for the rest. */
export class Opening {
  asking = $state.raw<Wish>();
  readonly task = new Task();

  begin(game: Listing, company: Company, variant?: string): void {
    const wish = { game, company, variant };
    const name = keepsakes.name();
    const needsName = game.stakes === 'season' && !name;
    if (company !== 'bots' || needsName || isTimed(wish)) this.asking = wish;
    else void this.task.run(() => playAlone(wish, name || t('default-name')));
  }
}
