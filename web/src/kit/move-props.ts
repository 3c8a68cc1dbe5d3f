import type { GameTypes, MoveUsage, MoveValues, Value } from '../api/notation';
import { moveKey } from './move-key';
import { unchecked, type Table } from './table';

type OrUndefined<Values> = { [At in keyof Values]: Values[At] | undefined };

/** The move that a button makes. `values` can be left out only if the move has no slots. */
export type MoveProps<T extends GameTypes, Usage extends MoveUsage<T>> = {
  table: Table<T>;
  verb: Usage;
  /** One for each slot. While any is undefined, the button is disabled. */
  values?: OrUndefined<MoveValues<T, Usage>>;
} & (MoveValues<T, Usage> extends [] ? unknown : { values: unknown });

/** What a button needs to know of its move, whose `MoveProps` have been checked. */
export function buttonMove(table: Table, verb: string, values: unknown = []) {
  const slots = values as (Value | undefined)[];
  const filled = slots.filter((value) => value !== undefined);
  return {
    slots,
    key: moveKey(verb, slots),
    isOffered: unchecked(table).offers(verb, ...slots),
    isPlayable: filled.length === slots.length && unchecked(table).can(verb, ...slots),
    play: () => unchecked(table).play(verb, ...filled),
  };
}
