import type { Connection } from '../api/connection.svelte';
import { chime, type Cue } from '../shell/chime';

const TICKS = 5;

/** The stage's chimes: for a new game, a reveal, a result and a clock's last seconds. */
export class Sound {
  isOn = $state(false);

  constructor(connection: () => Connection | undefined) {
    const stage = $derived(connection()?.room?.scene?.stage);
    const reveal = $derived(connection()?.reveals.at(0)?.n);
    const hasResult = $derived(!!connection()?.room?.scene?.verdict && reveal === undefined);
    const endsAt = $derived(connection()?.room?.countdown?.ends_at);
    $effect(() => void (stage !== undefined && this.#play('next')));
    $effect(() => void (hasResult && this.#play('result')));
    $effect(() => void (reveal !== undefined && this.#play('reveal')));
    $effect(() => {
      const left = (endsAt ?? 0) - (connection()?.now() ?? 0);
      const delays = Array.from({ length: TICKS }, (_, at) => left - (at + 1) * 1000).filter(
        (delay) => delay > 0 && delay < 2 ** 31,
      );
      const timers = delays.map((delay) => setTimeout(() => this.#play('tick'), delay));
      return () => timers.forEach(clearTimeout);
    });
  }

  #play(cue: Cue): void {
    if (this.isOn) chime(cue);
  }
}
