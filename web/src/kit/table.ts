import type { FeedItem, Offered, PersonView, Scene, Seat, Sitter } from '../api/responses.gen';
import { list } from './words';

/** What every board is given. `T` is the `Types` of the game's `types.gen.ts`. */
export interface BoardProps<T extends { view: unknown; event: unknown }> {
  view: T['view'];
  table: Table<T['event']>;
}

interface Sources {
  scene: Scene;
  events: FeedItem[];
  /** The reveal on show. */
  reveal?: FeedItem;
  people?: PersonView[];
  /** Sends a move. A replay has none. */
  send?: (text: string) => Promise<boolean>;
}

type Typed<Event> = Event extends { type: infer Type } ? Type : never;

/** A board's way to the seats, the prompt and what just happened. Boards know no rules: they ask the prompt. */
export class Table<Event = unknown> {
  readonly seats: Sitter[];
  /** Null for a spectator. */
  readonly you: Seat | null;
  /** In a duel, the competitor drawn at the bottom: you, or else the one whose side you are on. */
  readonly near: Seat;
  readonly far: Seat;
  readonly over: boolean;
  /** Whether the viewer has a seat in a match that is going on. Otherwise a board draws no controls. */
  readonly playing: boolean;
  #sources: Sources;

  constructor(sources: Sources) {
    const { seats, you, verdict, prompt } = sources.scene;
    this.#sources = sources;
    this.seats = seats;
    this.you = you;
    this.near = you === null ? 0 : seats[you].backs;
    this.far = this.near ^ 1;
    this.over = verdict !== null;
    this.playing = prompt !== null;
  }

  name(seat: Seat): string {
    return this.seats[seat].name;
  }

  names(seats: Seat[]): string {
    return list(seats.map((seat) => (seat === this.you ? 'you' : this.name(seat))));
  }

  /** "You win" or "Ann wins". */
  does(seat: Seat, verb: string): string {
    return seat === this.you ? `You ${verb}` : `${this.name(seat)} ${verb}s`;
  }

  person(seat: Seat): PersonView | undefined {
    return this.#sources.people?.find(({ name }) => name === this.name(seat));
  }

  isAwaited(seat: Seat | null): boolean {
    return seat !== null && this.#sources.scene.awaited.includes(seat);
  }

  isReady(seat: Seat | null): boolean {
    return seat !== null && this.#sources.scene.ready.includes(seat);
  }

  /** Whether the prompt offers this verb, with these values in its first slots. */
  can(verb: string, ...values: (string | number)[]): boolean {
    return this.#forms(verb).some(({ slots }) =>
      values.every((value, at) => {
        const { choices } = slots[at];
        if (choices.type === 'range') return choices.low <= Number(value) && Number(value) <= choices.high;
        return choices.type !== 'among' || choices.values.includes(String(value));
      }),
    );
  }

  /** The lowest and highest number on offer for a verb's first slot. */
  range(verb: string): { low: number; high: number } | undefined {
    const numbers = this.#forms(verb).flatMap(({ slots: [{ choices }] }) => {
      if (choices.type === 'range') return [choices.low, choices.high];
      return choices.type === 'among' ? choices.values.map(Number) : [];
    });
    return numbers.length ? { low: Math.min(...numbers), high: Math.max(...numbers) } : undefined;
  }

  /** Makes a move in the game's notation, and resolves to whether it was taken. */
  async play(text: string): Promise<boolean> {
    return (await this.#sources.send?.(text)) ?? false;
  }

  /** The event of this type, while it is being revealed. The clock is held meanwhile. */
  revealing<Type extends Typed<Event>>(type: Type): Extract<Event, { type: Type }> | undefined {
    return this.#find([type], this.#sources.reveal ? [this.#sources.reveal] : []);
  }

  /** The latest event of these types, unless one of the type `since` has come after it. */
  latest<Type extends Typed<Event>>(
    types: Type | Type[],
    since?: Typed<Event>,
  ): Extract<Event, { type: Type }> | undefined {
    const { events } = this.#sources;
    const start = since === undefined ? -1 : events.findLastIndex((item) => typeOf(item) === since);
    return this.#find([types].flat(), events.slice(start + 1));
  }

  #find<Found>(types: unknown[], items: FeedItem[]): Found | undefined {
    return items.findLast((item) => types.includes(typeOf(item)))?.event as Found | undefined;
  }

  #forms(verb: string): Offered[] {
    const { prompt } = this.#sources.scene;
    return prompt ? [...prompt.moves, ...prompt.house].filter((form) => form.verb === verb) : [];
  }
}

const typeOf = ({ event }: FeedItem): unknown => (event as { type: string } | null)?.type;
