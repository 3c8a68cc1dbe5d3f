import { api } from '../api/http';
import type { Note } from '../api/responses.gen';
import { Task } from '../shell/task.svelte';

/** Less than this is within the noise of the bot's own figures. */
const LEAST_MISTAKE = 0.04;
const MOST_MISTAKES = 3;

export const percent = (chance: number): string => `${Math.round(100 * chance)}%`;

/** The chance of winning that a move gave up. */
export const cost = ({ made, choice }: Note): number =>
  made.chance === null || choice.chance === null ? 0 : choice.chance - made.chance;

export const isMistake = (note: Note): boolean => cost(note) >= LEAST_MISTAKE;
export const isAgreed = ({ made, choice }: Note): boolean => made.text === choice.text;

export const worstOf = (notes: Note[]): Note[] =>
  notes
    .filter(isMistake)
    .toSorted((a, b) => cost(b) - cost(a))
    .slice(0, MOST_MISTAKES);

/** The coach's notes on one player, which arrive a few at a time. */
export class Review {
  notes = $state.raw<Note[]>([]);
  /** How many moves there are to weigh, once that is known. */
  moves = $state<number>();
  readonly task = new Task();
  #next: number | null = 0;

  constructor(
    readonly code: string,
    readonly player: string,
    private readonly token?: string,
  ) {}

  /** Goes on from where it stopped. */
  fetch(): Promise<void> {
    return this.task.run(async () => {
      while (this.#next !== null) {
        const { moves, next, notes } = await api.coaching(this.code, this.player, this.#next, this.token);
        [this.moves, this.notes] = [moves, [...this.notes, ...notes]];
        if (this.#next !== null) this.#next = next;
      }
    });
  }

  stop(): void {
    this.#next = null;
  }
}
