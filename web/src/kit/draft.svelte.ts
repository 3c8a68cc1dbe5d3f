import type { Table, Value } from './table';
import { copies } from './words';

type Word = string | number;

/** A move that is being put together, slot by slot. `Pick`, `BagPicker` and `Confirm` work on one. */
export class Draft {
  #slots = $state.raw<Word[][]>([]);

  /** `sizes` has the most values that each slot holds. */
  constructor(
    private readonly table: () => Table,
    private readonly verb: string,
    private readonly sizes: number[] = [1],
  ) {}

  /** What has been chosen for a slot. */
  values(slot = 0): Word[] {
    return this.#slots[slot] ?? [];
  }

  count(slot: number, value: Word): number {
    return copies(this.values(slot), value);
  }

  set(slot: number, values: Word[]): void {
    this.#slots = this.sizes.map((_, at) => (at === slot ? values : this.values(at)));
  }

  /** Adds a value. In a slot that is full, it takes the place of the oldest. */
  add(slot: number, value: Word): void {
    this.set(slot, [...this.values(slot), value].slice(-this.sizes[slot]));
  }

  remove(slot: number, value: Word): void {
    const at = this.values(slot).indexOf(value);
    this.set(
      slot,
      this.values(slot).filter((_, other) => other !== at),
    );
  }

  toggle(slot: number, value: Word): void {
    if (this.count(slot, value)) this.remove(slot, value);
    else this.add(slot, value);
  }

  /** The one value of a slot. */
  value(slot = 0): Word | undefined {
    return this.values(slot).at(0);
  }

  clear(): void {
    this.#slots = [];
  }

  /** Whether some move that can be made now has these values in this slot. */
  allows(slot: number, values: Word[]): boolean {
    return this.table().can(this.verb, ...this.sizes.map((_, at) => (at === slot ? values : undefined)));
  }

  /** Whether any such move can be made now. */
  get isOpen(): boolean {
    return this.table().can(this.verb);
  }

  /** Whether it is a move that can be made now. `rest` fills the slots that the board itself decides. */
  isComplete(...rest: Value[]): boolean {
    return this.table().can(this.verb, ...this.#all(), ...rest);
  }

  /** Makes the move, and starts afresh if it was taken. */
  async send(...rest: Value[]): Promise<boolean> {
    const taken = this.isComplete(...rest) && (await this.table().play(this.verb, ...this.#all(), ...rest));
    if (taken) this.clear();
    return taken;
  }

  #all(): Word[][] {
    return this.sizes.map((_, slot) => this.values(slot));
  }
}
