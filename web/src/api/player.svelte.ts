// The player whose cookie this browser has. The first seat that it takes makes one.
import { followPlayersLanguage } from '../wording';
import { heldSeats, isPlayers, keepPlace, markDeclined, replaceToken } from './heldSeats';
import { keepsakes } from './keepsakes';
import { ApiError, call } from './request';
import type { PlayerChange, ProfileChange } from './requests.gen';
import type { PlayerView, Ticket } from './responses.gen';

/** The server limits how fast requests can come, so a browser with many old seats takes several visits. */
const MOST_ADOPTED_A_VISIT = 20;
/** How long to leave a token that the server has declined, in milliseconds. */
const RETRY_AFTER = 86_400_000;
/** How long to wait for another tab, in milliseconds. After that a seat is used by its token, and adopted later. */
const LOCK_PATIENCE = 5000;

class Player {
  /** Null while this browser has no player. */
  view = $state.raw<PlayerView | null>(null);
  #making?: Promise<unknown>;

  /** Begins a visit. It is done once the seats in `room` are ready to use, and it never fails. */
  async arrive(room?: string): Promise<void> {
    await this.refresh(room);
    if (this.view) followPlayersLanguage(this.view.lang);
    // Several tabs can be restored at once, and must not each make a player.
    if (!this.view && document.hidden) return;
    const loose = heldSeats().filter(({ token, doubt }) => !isPlayers(token) && doubt !== 'refused');
    await this.#adoptAll(loose.filter(({ code }) => code === room));
    const due = loose.filter(
      ({ code, declined = 0 }) => code !== room && Date.now() - declined > RETRY_AFTER,
    );
    void this.#adoptAll(due.slice(0, MOST_ADOPTED_A_VISIT));
  }

  /** If the server cannot be reached, the seats that are stored here still work. */
  async refresh(room?: string): Promise<void> {
    await call<PlayerView | null>(room ? `/me?room=${room}` : '/me').then(this.take, () => undefined);
  }

  take = (view: PlayerView | null): void => {
    this.view = view;
    if (!view) return;
    view.places.forEach(keepPlace);
    if (view.name) keepsakes.keepName(view.name);
    if (view.portrait) keepsakes.keepPortrait(view.portrait);
  };

  /** Makes the player, unless there is one. */
  async require(): Promise<void> {
    if (this.view) return;
    // Plain HTTP has no locks.
    const making = () =>
      navigator.locks?.request('garnet.player', { signal: AbortSignal.timeout(LOCK_PATIENCE) }, this.#make) ??
      this.#make();
    this.#making ??= making().finally(() => (this.#making = undefined));
    await this.#making;
  }

  /** Another tab may have made one meanwhile, and a second player's cookie would take the place of theirs. */
  #make = async (): Promise<void> => {
    this.take(await call<PlayerView | null>('/me'));
    if (!this.view) await this.save({ name: keepsakes.name() || undefined, portrait: keepsakes.portrait() });
  };

  async save(body: ProfileChange): Promise<void> {
    this.take(await call<PlayerView>('/me', { method: 'POST', body }));
  }

  /** For a choice that is made in passing. It makes no player, and this browser remembers it in any case. */
  async remember(change: ProfileChange): Promise<void> {
    if (this.view) await this.save(change).catch(() => undefined);
  }

  async change(body: PlayerChange): Promise<void> {
    await call('/me/settings', { method: 'POST', body });
  }

  /** Gives the ticket to use from now on. That is the same one if the seat could not be made the player's. */
  async adopt({ code, token }: Ticket): Promise<Ticket> {
    try {
      await this.require();
      const adopted = await call<Ticket>('/me/places', { method: 'POST', body: { code, token } });
      if (adopted.token !== token) replaceToken({ code, token }, adopted.token);
      return adopted;
    } catch (error) {
      if (error instanceof ApiError && [401, 404, 409].includes(error.status)) markDeclined({ code, token });
      return { code, token };
    }
  }

  async #adoptAll(tickets: Ticket[]): Promise<void> {
    for (const ticket of tickets) await this.adopt(ticket);
  }
}

export const player = new Player();
