import { api } from '../api/http';
import type { Listing, RoomView } from '../api/responses.gen';

/** The option that holds a season's file, if this is the season that hosts build. */
export const planKey = (game?: Listing): string | undefined =>
  game?.variants[0].options.find(({ control }) => control.type === 'plan')?.key;

/** The catalogue as one room has it: a season of its own and that season's games come first. */
export class Repertoire {
  #own = $state.raw<Listing[]>([]);
  #sources: () => { code: string; games: Listing[]; room?: RoomView };

  constructor(sources: () => { code: string; games: Listing[]; room?: RoomView }) {
    this.#sources = sources;
    const [code, file] = $derived.by(() => {
      const { code, games, room } = sources();
      return [code, room?.terms.options[planKey(games.find(({ id }) => id === room.game)) ?? '']];
    });
    $effect(() => {
      let retry: ReturnType<typeof setTimeout>;
      const load = (): Promise<unknown> =>
        api.ownGames(code).then(
          (own) => (this.#own = own),
          ({ status }) => status !== 404 && (retry = setTimeout(load, 3000)),
        );
      if (file) void load();
      return () => clearTimeout(retry);
    });
  }

  get games(): Listing[] {
    return [...this.#own, ...this.#sources().games];
  }

  find(id?: string): Listing | undefined {
    return this.games.find((game) => game.id === id);
  }
}
