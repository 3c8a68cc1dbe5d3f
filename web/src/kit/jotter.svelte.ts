/** A player's own marks on a board. They stay in this tab, through a reload, and go nowhere else. */
export class Jotter {
  #key = `jotter ${location.pathname}`;
  #marks = $state<Partial<Record<string, number>>>({});

  /** `kinds` counts the marks that a tap cycles through, with the blank one. */
  constructor(private readonly kinds: number) {
    try {
      this.#marks = { ...(JSON.parse(sessionStorage.getItem(this.#key) ?? '{}') as object) };
    } catch {
      // Without storage, the marks last as long as the page.
    }
  }

  mark(place: string): number {
    return this.#marks[place] ?? 0;
  }

  cycle(place: string): void {
    this.#marks[place] = (this.mark(place) + 1) % this.kinds;
    try {
      sessionStorage.setItem(this.#key, JSON.stringify(this.#marks));
    } catch {
      // As above.
    }
  }
}
