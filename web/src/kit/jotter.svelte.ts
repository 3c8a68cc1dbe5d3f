/** A player's own marks on a board. They stay in this tab, through a reload, and go nowhere else. */
export class Jotter {
  #key: string;
  #marks = $state<Partial<Record<string, number>>>({});

  /** `page` tells it from the room's other jotters. */
  constructor(page: string) {
    this.#key = `jotter ${location.pathname} ${page}`;
    try {
      this.#marks = { ...(JSON.parse(sessionStorage.getItem(this.#key) ?? '{}') as object) };
    } catch {
      // Without storage, the marks last as long as the page.
    }
  }

  mark(place: string): number {
    return this.#marks[place] ?? 0;
  }

  set(place: string, mark: number): void {
    this.#marks[place] = mark;
    try {
      sessionStorage.setItem(this.#key, JSON.stringify(this.#marks));
    } catch {
      // As above.
    }
  }
}
