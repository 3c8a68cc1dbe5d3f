import {
  slotNames,
  type GameTypes,
  type MoveUsage,
  type MoveValues,
  type Value,
  type Word,
} from '../api/notation';
import { moveKey } from './move-key';
import { unchecked, type Table } from './table';
import { copies } from './words';

/** The most values that each of a draft's slots holds. */
export type Sizes = [] | number[];

type ItemOf<Slot> = Slot extends (infer Item)[] ? Item : Slot;

/** One value for a move's slot, or one item of it if it takes a list. */
export type Choice<T extends GameTypes, Usage extends MoveUsage<T>, At extends number> = Extract<
  ItemOf<MoveValues<T, Usage>[At]>,
  Word
>;

type WithoutFirst<Values, Dropped> = Dropped extends [unknown, ...infer Fewer]
  ? Values extends [unknown, ...infer Later]
    ? WithoutFirst<Later, Fewer>
    : never
  : Values;

/** The values for a move's slots after those of a draft. */
export type Rest<T extends GameTypes, Usage extends MoveUsage<T>, S extends Sizes> = Extract<
  WithoutFirst<MoveValues<T, Usage>, S>,
  Value[]
>;

/** A move that is being put together, slot by slot. `Pick`, `BagPicker` and `Confirm` work on one. */
export class Draft<T extends GameTypes, Usage extends MoveUsage<T>, S extends Sizes = [number]> {
  #slots = $state.raw<Word[][]>([]);
  #table: () => Table;
  #verb: () => string;
  #sizes: number[];

  /**
   * `verb` can be a function, for a draft that keeps its choices while its verb changes.
   * Without `sizes`, it has one slot with one value.
   */
  constructor(table: () => Table<T>, verb: Usage | (() => Usage), sizes?: S) {
    this.#table = table;
    this.#verb = typeof verb === 'function' ? verb : () => verb;
    this.#sizes = sizes ?? [1];
  }

  /** What has been chosen for a slot, which is the first unless another is given. */
  values<At extends number = 0>(slot?: At): Choice<T, Usage, At>[] {
    return (this.#slots[slot ?? 0] ?? []) as Choice<T, Usage, At>[];
  }

  /** The one value of a slot. */
  value<At extends number = 0>(slot?: At): Choice<T, Usage, At> | undefined {
    return this.values(slot).at(0);
  }

  count<At extends number>(slot: At, value: Choice<T, Usage, At>): number {
    return copies(this.values(slot), value);
  }

  set<At extends number>(slot: At, values: Choice<T, Usage, At>[]): void {
    this.#slots = this.#sizes.map((_, at) => (at === slot ? values : this.values(at)));
  }

  /** Adds a value. In a slot that is full, it takes the place of the oldest. */
  add<At extends number>(slot: At, value: Choice<T, Usage, At>): void {
    this.set(slot, [...this.values(slot), value].slice(-this.#sizes[slot]));
  }

  remove<At extends number>(slot: At, value: Choice<T, Usage, At>): void {
    const at = this.values(slot).indexOf(value);
    this.set(
      slot,
      this.values(slot).filter((_, other) => other !== at),
    );
  }

  toggle<At extends number>(slot: At, value: Choice<T, Usage, At>): void {
    if (this.count(slot, value)) this.remove(slot, value);
    else this.add(slot, value);
  }

  clear(): void {
    this.#slots = [];
  }

  /** Whether some move that can be made now has these values in this slot. */
  allows<At extends number>(slot: At, values: Choice<T, Usage, At>[]): boolean {
    return this.#can(this.#sizes.map((_, at) => (at === slot ? values : undefined)));
  }

  /** Whether any such move can be made now. */
  get isOpen(): boolean {
    return this.#can([]);
  }

  /** Whether it is a move that can be made now. `rest` fills the slots that the board itself decides. */
  isComplete(...rest: Rest<T, Usage, S>): boolean {
    return this.#can([...this.#all(), ...rest]);
  }

  /** What the move's usage calls a slot, such as `CARD`. */
  slotName(slot: number): string {
    return slotNames(this.#verb())[slot];
  }

  /** The `moveKey` of the move as it stands. */
  key(...rest: Rest<T, Usage, S>): string | undefined {
    return moveKey(this.#verb(), [...this.#all(), ...rest]);
  }

  /** Makes the move, and starts afresh if it was taken. */
  async send(...rest: Rest<T, Usage, S>): Promise<boolean> {
    if (!this.isComplete(...rest)) return false;
    const taken = await unchecked(this.#table()).play(this.#verb(), ...this.#all(), ...rest);
    if (taken) this.clear();
    return taken;
  }

  #can(values: (Value | undefined)[]): boolean {
    return unchecked(this.#table()).can(this.#verb(), ...values);
  }

  #all(): Word[][] {
    return this.#sizes.map((_, slot) => this.values(slot));
  }
}
