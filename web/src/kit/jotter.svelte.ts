import { getContext, setContext } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { route } from '../shell/route.svelte';

const KEY = 'garnet.jotter';
/** Only the pages that were marked last are kept, so that old notes never take the space that seats need. */
const MOST_PAGES = 100;

type Marks = Partial<Record<string, number>>;
/** The page that was marked last comes last. */
type Pages = Partial<Record<string, Marks>>;

function load(): Pages {
  try {
    return { ...(JSON.parse(localStorage.getItem(KEY) ?? '{}') as object) };
  } catch {
    return {};
  }
}

let pages = $state.raw(load());

// Another tab has made a mark.
addEventListener('storage', ({ key }) => {
  if (key === KEY) pages = load();
});

const SCRATCH = Symbol();

/** Has every jotter inside this component start blank and store nothing, so that none shares a page with the room's. */
export const useScratchJotters = (): unknown => setContext(SCRATCH, true);

/** A player's own marks on a board. They stay in this browser, for all of its tabs, and go nowhere else. */
export class Jotter {
  #name: string;
  #scratch = getContext(SCRATCH) ? new SvelteMap<string, number>() : undefined;

  /** `page` tells it from the room's other jotters. */
  constructor(page: string) {
    this.#name = `${route.room} ${page}`;
  }

  mark(place: string): number {
    if (this.#scratch) return this.#scratch.get(place) ?? 0;
    return pages[this.#name]?.[place] ?? 0;
  }

  set(place: string, mark: number): void {
    if (this.#scratch) return void this.#scratch.set(place, mark);
    const { [this.#name]: marks, ...others } = pages;
    const kept = Object.entries(others).slice(1 - MOST_PAGES);
    pages = { ...Object.fromEntries(kept), [this.#name]: { ...marks, [place]: mark } };
    try {
      localStorage.setItem(KEY, JSON.stringify(pages));
    } catch {
      // Where storage is full or switched off, the marks last until the tab is reloaded.
    }
  }
}
