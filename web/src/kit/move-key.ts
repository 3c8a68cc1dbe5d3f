import { fillSlots, type Value } from '../api/notation';

/**
 * Text that is equal for equal moves, whatever their case and the order of their lists. A control that makes a move
 * has it as `data-move`, by which a practice round finds the control. A move with an empty slot has none.
 */
export function moveKey(usage: string, values: readonly (Value | undefined)[] = []): string | undefined {
  const filled = values.filter((value) => value !== undefined);
  if (filled.length < values.length) return undefined;
  const sorted = filled.map((value) => [value].flat().map(String).toSorted());
  return fillSlots(usage, sorted).toLowerCase().replace(/\s+/g, ' ').trim();
}
