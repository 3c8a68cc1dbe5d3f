import type { Value } from '../api/notation';
import { Table } from '../kit';
import { moveKey } from '../kit/move-key';
import type { Moment } from './playback.svelte';

/** A table whose moves go to the practice round, and never to a room. */
export class PracticeTable extends Table {
  #onmove: (key?: string) => boolean;

  /** `onmove` gets a move's key, or none for a fact that is told. It says whether the move is taken. */
  constructor({ scene, events, reveal }: Moment, onmove: (key?: string) => boolean) {
    super({ scene, events, reveal, send: async () => onmove() });
    this.#onmove = onmove;
  }

  override async play(verb: string, ...values: Value[]): Promise<boolean> {
    return this.#onmove(moveKey(verb, values));
  }
}
