import {
  fillSlots,
  writeCommonMove,
  type FactUsage,
  type FactValues,
  type GameTypes,
  type MoveUsage,
  type MoveValues,
  type Value,
} from '../api/notation';
import type {
  DealsView,
  FeedItem,
  Listing,
  Offered,
  PersonView,
  Programme,
  Record as Said,
  Scene,
  Seat,
  Sitter,
  SlotChoices,
} from '../api/responses.gen';
import { allOf, people, t, type People } from '../wording';
import { colourAt } from './people';
import { promisedValues, toldValues } from './records';
import { copies, letters } from './words';

/** What every board is given. `T` is the `Types` of the game's `types.gen.ts`. */
export interface BoardProps<T extends GameTypes> {
  view: T['view'];
  /** While a reveal is on show, the view as it was before it. Otherwise the same as `view`. */
  before: T['view'];
  table: Table<T>;
}

interface Sources {
  scene: Scene;
  events: FeedItem[];
  /** The reveal on show. */
  reveal?: FeedItem;
  people?: PersonView[];
  listing?: Listing;
  games?: Listing[];
  /** Sends a move. A replay has none. */
  send?: (text: string) => Promise<boolean>;
}

type TypeOf<Event> = Event extends { type: infer Type } ? Type : never;
type EventType<T extends GameTypes> = TypeOf<T['event']>;
type EventOf<T extends GameTypes, Type> = Extract<T['event'], { type: Type }>;
/** The values of a promised move. A slot that the promise leaves open is null. */
type Promised<Values> = { [At in keyof Values]: Values[At] | null } & unknown[];

/**
 * A board's way to the seats, the prompt and what just happened. Boards know no rules: they ask the prompt.
 * Without `T`, it has only the moves that every game has.
 */
export class Table<out T extends GameTypes = GameTypes> {
  /** The id of the game on the board. */
  readonly game: string;
  readonly seats: Sitter[];
  /** Null for a spectator. */
  readonly you: Seat | null;
  /** In a duel, the competitor drawn at the bottom: you, or else the one whose side you are on. */
  readonly near: Seat;
  readonly far: Seat;
  readonly over: boolean;
  /** Whether the viewer has a seat in a match that is going on. Otherwise a board draws no controls. */
  readonly playing: boolean;
  /** Whether a reveal is on show. */
  readonly inSuspense: boolean;
  readonly programme: Programme | null;
  /** In a season, the game that is on or about to be. */
  readonly listing?: Listing;
  /** The whole catalogue. */
  readonly games: Listing[];
  /** In a season, the public events of the game that was on the table before this one. */
  readonly prelude: FeedItem[];
  #sources: Sources;

  constructor(sources: Sources) {
    const { seats, you, verdict, prompt } = sources.scene;
    this.#sources = {
      ...sources,
      events: sources.events.filter(({ stage }) => stage === sources.scene.stage),
    };
    this.prelude = sources.events.filter(
      (item) => item.event && !item.is_private && item.stage === sources.scene.stage - 1,
    );
    this.programme = sources.scene.programme;
    this.listing = sources.listing;
    this.games = sources.games ?? [];
    this.game = sources.scene.game;
    this.seats = seats;
    this.you = you;
    this.near = you === null ? 0 : seats[you].backs;
    this.far = this.near ^ 1;
    this.over = verdict !== null;
    this.playing = prompt !== null && you !== null && !this.over;
    this.inSuspense = sources.reveal !== undefined;
  }

  name(seat: Seat): string {
    return this.seats[seat].name;
  }

  /** The viewer's own dealings with the others. */
  get deals(): DealsView | null {
    return this.#sources.scene.deals;
  }

  get everyone(): Seat[] {
    return [...this.seats.keys()];
  }

  initial(seat: Seat): string {
    return letters(this.name(seat))[0];
  }

  /** For a piece with no name beside it: the initial, and one more letter if somebody shares that. */
  monogram(seat: Seat): string {
    const [first, ...rest] = letters(this.name(seat));
    const alike = this.everyone.filter((other) => other !== seat && this.initial(other) === first);
    const isOwn = (letter: string, at: number): boolean =>
      alike.every((other) => letters(this.name(other))[at + 1] !== letter);
    return first + (alike.length ? (rest.find(isOwn) ?? '') : '');
  }

  /** A player's own colour, which they keep through a season. */
  colour(seat: Seat, tone?: 'vivid'): string {
    const at = this.#sources.people?.findIndex(({ name }) => name === this.name(seat)) ?? seat;
    return colourAt(at, tone);
  }

  /** "You", or a name. */
  title(seat: Seat): string {
    return seat === this.you ? t('you-as-title') : this.name(seat);
  }

  /** Seats as an argument of a message, in which the player is "you". */
  who(seats: Seat | Seat[]): People {
    const names = [seats].flat().map((seat) => this.name(seat));
    return people(names, this.seats.find((_, seat) => seat === this.you)?.name);
  }

  /** "Ann and you". */
  names(seats: Seat[]): string {
    return allOf(seats.map((seat) => (seat === this.you ? t('you-in-list') : this.name(seat))));
  }

  /** The seats that compete, or those that do not. */
  side(kind: 'competitors' | 'helpers'): Seat[] {
    return this.everyone.filter(
      (seat) => (this.seats[seat].part === 'competitor') === (kind === 'competitors'),
    );
  }

  /** The viewer's own entry in a list that has one for each seat. */
  mine<Entry>(bySeat: (Entry | null)[]): Entry | undefined {
    return this.you === null ? undefined : (bySeat.at(this.you) ?? undefined);
  }

  person(seat: Seat): PersonView | undefined {
    return this.#sources.people?.find(({ name }) => name === this.name(seat));
  }

  isAwaited(seat: Seat | null): boolean {
    return seat !== null && this.#sources.scene.awaited.includes(seat);
  }

  /** Whether a clock is running. Without one, no time passes in the match. */
  get isTimed(): boolean {
    return typeof this.#sources.scene.clock?.deadline === 'number';
  }

  isReady(seat: Seat | null): boolean {
    return seat !== null && this.#sources.scene.ready.includes(seat);
  }

  /** The promises that a seat has made to the viewer, or the facts that it has told them, oldest first. */
  said(seat: Seat, kind: 'promises' | 'facts'): Said[] {
    const records = (this.you === null || this.over ? undefined : this.#sources.scene.deals?.records) ?? [];
    return records.filter(
      ({ from, is_promise }) =>
        seat !== this.you && from === this.name(seat) && is_promise === (kind === 'promises'),
    );
  }

  /** The values of one of those facts, if it has this verb. */
  factValues<Usage extends FactUsage<T>>(fact: Said, verb: Usage): FactValues<T, Usage> | undefined {
    return toldValues(fact, verb) as FactValues<T, Usage> | undefined;
  }

  /** The values of each move with this verb that a seat has promised the viewer, oldest first. */
  promised<Usage extends MoveUsage<T>>(seat: Seat, verb: Usage): Promised<MoveValues<T, Usage>>[] {
    const all = this.said(seat, 'promises').map((promise) => promisedValues(promise, verb));
    return all.filter((values) => values !== undefined) as Promised<MoveValues<T, Usage>>[];
  }

  /** The values of the last fact with this verb that a seat has told the viewer in this match. */
  lastClaim<Usage extends FactUsage<T>>(seat: Seat, verb: Usage): FactValues<T, Usage> | undefined {
    return this.said(seat, 'facts')
      .map((fact) => this.factValues(fact, verb))
      .findLast(Boolean);
  }

  /** The same, if it was in this phase. */
  claim<Usage extends FactUsage<T>>(seat: Seat, verb: Usage): FactValues<T, Usage> | undefined {
    const facts = this.said(seat, 'facts').filter(({ prompt }) => prompt === this.#sources.scene.prompt?.id);
    return facts.map((fact) => this.factValues(fact, verb)).findLast(Boolean);
  }

  /** Whether the viewer has told a seat any fact in this match. */
  hasTold(seat: Seat): boolean {
    return !!this.#sources.scene.deals?.records.some(
      ({ to, is_promise }) => !is_promise && to === this.name(seat),
    );
  }

  /** Tells a seat one of the game's facts, with a value for each slot. */
  async tell<Usage extends FactUsage<T>>(
    seat: Seat,
    verb: Usage,
    ...values: FactValues<T, Usage>
  ): Promise<boolean> {
    return this.#send(writeCommonMove('tell SEAT: FACT', this.name(seat), fillSlots(verb, values)));
  }

  /** Whether the prompt offers this verb with these values. A slot that is left undefined can hold anything. */
  offers<Usage extends MoveUsage<T>>(verb: Usage, ...values: Partial<MoveValues<T, Usage>>): boolean {
    return this.#isOffered(verb, values);
  }

  /** Whether it is offered and can be played now. Nothing can while a reveal is on show. */
  can<Usage extends MoveUsage<T>>(verb: Usage, ...values: Partial<MoveValues<T, Usage>>): boolean {
    return !this.inSuspense && this.offers(verb, ...values);
  }

  /** The lowest and highest number on offer for a slot. */
  range(verb: MoveUsage<T>, slot = 0): { low: number; high: number } | undefined {
    const numbers = this.#choices(verb, slot).flatMap((choices) => {
      if (choices.type === 'range') return [choices.low, choices.high];
      return choices.type === 'among' ? choices.values.map(Number) : [];
    });
    return numbers.length ? { low: Math.min(...numbers), high: Math.max(...numbers) } : undefined;
  }

  /** Each number on offer for a slot that has few, from the lowest. */
  numbers(verb: MoveUsage<T>, slot = 0): number[] {
    const range = this.range(verb, slot);
    if (!range) return [];
    const all = Array.from({ length: range.high - range.low + 1 }, (_, step) => range.low + step);
    return all.filter((number) => this.#choices(verb, slot).some((choices) => admits(choices, number)));
  }

  /** The most characters that can be typed in a slot for text or for a number, while its verb is offered. */
  longest(verb: MoveUsage<T>, slot = 0): number | undefined {
    const choices = this.#choices(verb, slot).at(0);
    return choices?.type === 'text' ? choices.longest : this.range(verb, slot)?.high.toString().length;
  }

  /** Makes a move with a value for each slot, and resolves to whether it was taken. */
  async play<Usage extends MoveUsage<T>>(verb: Usage, ...values: MoveValues<T, Usage>): Promise<boolean> {
    return this.#isOffered(verb, values) && this.#send(fillSlots(verb, values));
  }

  /** The event of this type, while it is being revealed. The clock is held meanwhile. */
  revealing<Type extends EventType<T>>(type: Type): EventOf<T, Type> | undefined {
    return this.#find([type], this.#sources.reveal ? [this.#sources.reveal] : []);
  }

  /** The latest event of these types, unless one of the type `since` has come after it. */
  latest<Type extends EventType<T>>(
    types: Type | Type[],
    since?: EventType<T>,
  ): EventOf<T, Type> | undefined {
    const { events } = this.#sources;
    const start = since === undefined ? -1 : events.findLastIndex((item) => typeOf(item) === since);
    return this.#find([types].flat(), events.slice(start + 1));
  }

  /** All the events of this type that the viewer has been told, oldest first. */
  every<Type extends EventType<T>>(type: Type): EventOf<T, Type>[] {
    return this.#sources.events.flatMap((item) =>
      typeOf(item) === type ? [item.event as EventOf<T, Type>] : [],
    );
  }

  #find<Found>(types: unknown[], items: FeedItem[]): Found | undefined {
    return items.findLast((item) => types.includes(typeOf(item)))?.event as Found | undefined;
  }

  async #send(text: string): Promise<boolean> {
    return this.#sources.send?.(text) ?? false;
  }

  #forms(verb: string): Offered[] {
    const { prompt } = this.#sources.scene;
    return prompt ? [...prompt.moves, ...prompt.house].filter(({ usage }) => usage === verb) : [];
  }

  #choices(verb: string, slot: number): SlotChoices[] {
    return this.#forms(verb).map(({ slots }) => slots[slot].choices);
  }

  #isOffered(verb: string, values: readonly unknown[]): boolean {
    return this.#forms(verb).some(({ slots }) =>
      values.every(
        (value, at) => value === undefined || (at < slots.length && admits(slots[at].choices, value)),
      ),
    );
  }
}

/** A table that takes any verb and values. It is for the inside of a component whose props have checked them. */
export const unchecked = (table: Table) => table as Table<GameTypes<Record<string, Value[]>>>;

const typeOf = ({ event }: FeedItem): unknown => (event as { type: string } | null)?.type;

function admits(choices: SlotChoices, value: unknown): boolean {
  const words = [value].flat().map(String);
  if (choices.type === 'several') {
    const fits = words.every((word) => copies(words, word) <= copies(choices.from, word));
    return fits && choices.fewest <= words.length && words.length <= choices.most;
  }
  if (words.length !== 1) return false;
  if (choices.type === 'range') return choices.low <= Number(words[0]) && Number(words[0]) <= choices.high;
  if (choices.type === 'among') return choices.values.includes(words[0]);
  return words[0].trim() !== '' && [...words[0]].length <= choices.longest;
}
