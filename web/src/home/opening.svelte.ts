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

/** Whether it is a season that fits itself to the time that its players have. */
export const isTimed = ({ stakes, variants }: Listing): boolean =>
  stakes === 'season' && variants[0].options.some(({ key }) => key === 'minutes');

/** Opens a room at once where it can. Otherwise it holds the request while `OpeningDialog` asks for the rest. */
export class Opening {
  asking = $state.raw<{ game: Listing; company: Company }>();
  readonly task = new Task();

  begin(game: Listing, company: Company): void {
    const name = keepsakes.name();
    const needsName = game.stakes === 'season' && !name;
    if (company !== 'bots' || needsName || isTimed(game)) this.asking = { game, company };
    else
      void this.task.run(() =>
        openRoom({ game: game.id, name: name || t('default-name'), against: level.bot }),
      );
  }
}
