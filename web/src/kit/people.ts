// The room's people, for whatever shows one of them by name.
import { getContext, setContext } from 'svelte';
import type { PersonView, Scene } from '../api/responses.gen';
import { oklch } from './colour';

/** As much of a room as says how its people look. */
interface People {
  people: Pick<PersonView, 'name' | 'portrait' | 'character'>[];
  /** Its deals say how each bot feels about the viewer. */
  scene?: Scene | null;
}

const KEY = Symbol();

export const sharePeople = (read: () => People): unknown => setContext(KEY, read);

export const sharedPeople = (): (() => People) =>
  getContext<(() => People) | undefined>(KEY) ?? (() => ({ people: [] }));

/** The colour of the person at this place in the room. It is quiet, unless it is to fill a piece. */
export const colourAt = (at: number, tone: 'quiet' | 'vivid' = 'quiet'): string =>
  tone === 'quiet' ? oklch(0.38, 0.065, at * 137.5 + 250) : oklch(0.45, 0.13, at * 137.5 + 250);
