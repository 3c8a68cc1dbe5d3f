import type { Order } from '../api/requests.gen';
import { noteSent } from '../kit/taps.svelte';
import type { Desk } from './desk';

/** The orders that have had no answer yet, each with its room. */
const unanswered = new Set<string>();

/** Gives an order, unless the same one is still on its way. Resolves to whether it was done. */
export async function orderOnce(desk: Desk, order: Order): Promise<boolean> {
  const key = JSON.stringify([desk.connection.code, order]);
  noteSent();
  if (unanswered.has(key)) return false;
  unanswered.add(key);
  const isDone = await desk.order(order);
  unanswered.delete(key);
  return isDone;
}
