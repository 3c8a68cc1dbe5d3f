import { keepsakes } from '../api/keepsakes';
import { player } from '../api/player.svelte';
import { call } from '../api/request';
import type { Career } from '../api/responses.gen';
import { HOUR } from '../day/dates';
import { deal, haps, trio } from './board';
import { dayAt, streak } from './calendar';
import { GYUL, readProgress, type Attempt } from './progress';

/** What a wrong call adds, in seconds. */
export const PENALTY = 10;
/** The server notes no more than this many. */
const MOST_DAYS_SENT = 400;

export interface Call {
  said: string;
  ruling: 'hap' | 'repeated' | 'flawed' | 'early' | 'gyul';
  isWrong: boolean;
}

function judge(calls: string[], haps: string[]): Call[] {
  const judged = calls.map((said, at): Call => {
    const earlier = calls.slice(0, at);
    if (said === GYUL) {
      const isWrong = haps.some((hap) => !earlier.includes(hap));
      return { said, ruling: isWrong ? 'early' : 'gyul', isWrong };
    }
    if (!haps.includes(said)) return { said, ruling: 'flawed', isWrong: true };
    const isWrong = earlier.includes(said);
    return { said, ruling: isWrong ? 'repeated' : 'hap', isWrong };
  });
  return judged.slice(0, judged.findIndex(({ ruling }) => ruling === 'gyul') + 1 || undefined);
}

/** One player's go at the day's puzzle. Every change is stored at once. */
export class Puzzle {
  #now = $state(Date.now());
  #progress = $state.raw(readProgress());
  #today = $derived(dayAt(this.#now));
  /** The day on show. Midnight does not take a board away from someone who has begun it. */
  day = $state(this.#dayToResume());

  #attempt = $derived(this.#progress.attempt?.day === this.day ? this.#progress.attempt : undefined);
  /** Until there is an attempt they are covered, and any will do. */
  tiles = $derived(deal(this.#attempt?.seed ?? 0));
  picked = $derived(this.#attempt?.picked ?? []);
  calls = $derived(judge(this.#attempt?.calls ?? [], haps(this.tiles)));
  found = $derived(this.calls.filter(({ ruling }) => ruling === 'hap').map(({ said }) => said));
  wrong = $derived(this.calls.filter(({ isWrong }) => isWrong).length);
  stage = $derived(!this.#attempt ? 'covered' : this.calls.at(-1)?.ruling === 'gyul' ? 'solved' : 'playing');
  streak = $derived(streak(this.#progress.solved, this.#today));
  isStale = $derived(this.day !== this.#today);

  /** With the penalties. */
  seconds = $derived.by(() => {
    if (!this.#attempt) return 0;
    const end = this.stage === 'solved' ? this.#attempt.called : this.#now;
    return Math.max(0, Math.floor((end - this.#attempt.began) / 1000)) + PENALTY * this.wrong;
  });

  #dayToResume(): number {
    const { attempt } = this.#progress;
    const isLate = attempt?.day === this.#today - 1 && this.#now - attempt.called < HOUR;
    return isLate ? attempt.day : this.#today;
  }

  tick = (): void => {
    this.#now = Date.now();
    if (this.stage === 'covered') this.day = this.#today;
  };

  /** Takes in what another tab has done. */
  refresh = (): void => {
    this.#progress = readProgress();
    this.tick();
  };

  turnToToday = (): void => {
    this.day = this.#today;
  };

  async start(): Promise<void> {
    const { day } = this;
    const seed = await call<number>(`/puzzles/${day}`);
    this.refresh();
    if (this.stage !== 'covered') return;
    this.day = day;
    this.#keep({ day, seed, began: this.#now, called: this.#now, calls: [], picked: [] });
  }

  /** A fourth tile takes the place of the oldest. */
  toggle(place: number): void {
    const others = this.picked.filter((other) => other !== place);
    this.#change({ picked: this.picked.includes(place) ? others : [...others, place].slice(-3) });
  }

  clear = (): void => this.#change({ picked: [] });

  hap = (): void => {
    if (this.picked.length === 3) this.#call(trio(this.picked));
  };

  /** A double tap is not charged twice. */
  gyul = (): void => {
    if (this.calls.at(-1)?.said !== GYUL) this.#call(GYUL);
  };

  #call(said: string): void {
    this.tick();
    this.#change({ calls: [...this.calls.map((call) => call.said), said], called: this.#now, picked: [] });
  }

  #change(change: Partial<Attempt>): void {
    if (this.#attempt && this.stage === 'playing') this.#keep({ ...this.#attempt, ...change });
  }

  #keep(attempt: Attempt): void {
    const { solved } = this.#progress;
    this.#progress = { attempt, solved };
    if (this.stage === 'solved') this.#progress = { attempt, solved: [...solved, attempt.day] };
    keepsakes.keepPuzzle(this.#progress);
    // If this fails, the next visit tells the server.
    if (this.stage === 'solved') this.shareWithPlayer().catch(() => undefined);
  }

  /** Has this browser and its player know each other's solved days, so that a streak outlasts either's loss. */
  async shareWithPlayer(): Promise<void> {
    if (!this.#progress.solved.length && !player.view) return;
    await player.require();
    const { solved_days: known } = await call<Career>('/me/career');
    const { attempt, solved } = this.#progress;
    this.#progress = { attempt, solved: [...solved, ...known.filter((day) => !solved.includes(day))] };
    const days = solved.filter((day) => !known.includes(day)).slice(-MOST_DAYS_SENT);
    if (days.length) await player.change({ type: 'solved', days });
  }
}
