import { api } from '../api/http';
import { keepsakes } from '../api/keepsakes';
import type { KeyPath, Listing, Plan, Review } from '../api/responses.gen';
import type { Leftovers } from './schedule';

const PAUSE = 250;
const RETRY = 3000;

/** A schedule that is being built, and the server's latest word on it. The browser keeps the draft. */
export class Workshop {
  plan: Plan;
  review: Review;
  leftovers = $state<Leftovers>({ episodes: [] });
  /** Why the latest change could not be checked. */
  error = $state('');
  #reviewed: string;

  constructor(
    readonly games: Listing[],
    review: Review,
    keepsDraft: boolean,
  ) {
    this.plan = $state(structuredClone(review.plan));
    this.review = $state.raw(review);
    this.#reviewed = $state(JSON.stringify(review.plan));
    if (keepsDraft) {
      this.leftovers = { episodes: [], ...keepsakes.draftLeftovers<Leftovers>() };
      $effect(() => keepsakes.keepDraftLeftovers(this.leftovers));
    }
    $effect(() => {
      const text = JSON.stringify(this.plan);
      if (keepsDraft) keepsakes.keepDraft(text);
      if (text === this.#reviewed) return;
      const timer = setTimeout(() => this.#check(text), PAUSE);
      const retry = setInterval(() => this.error && this.#check(text), RETRY);
      return () => [timer, retry].forEach(clearTimeout);
    });
  }

  get isCurrent(): boolean {
    return this.#reviewed === JSON.stringify(this.plan);
  }

  /** What is wrong at a place, such as `['episodes', 0, 'main']`, or inside it. */
  faults(place: KeyPath): string[] {
    const here = this.review.faults.filter(({ keys }) => place.every((key, at) => key === keys[at]));
    return here.map(({ cause }) => cause);
  }

  load(review: Review): void {
    [this.plan, this.review, this.error] = [structuredClone(review.plan), review, ''];
    this.#reviewed = JSON.stringify(review.plan);
    this.leftovers = { episodes: [] };
  }

  async #check(text: string): Promise<void> {
    const answer = await api.review(new Blob([text])).catch((error: Error) => error);
    if (text !== JSON.stringify(this.plan)) return;
    if (answer instanceof Error) this.error = answer.message;
    else [this.review, this.#reviewed, this.error] = [answer, text, ''];
  }
}
