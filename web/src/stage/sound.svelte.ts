import type { Connection } from '../api/connection.svelte';

/** Each cue's notes, in hertz. */
const CUES = { next: [392, 523], reveal: [196, 196, 294], result: [392, 494, 587, 784], tick: [880] };
const [NOTE_SECONDS, TICKS] = [0.16, 5];

/** A few chimes, made in the browser: for a new game, a reveal, a result and a clock's last seconds. */
export class Sound {
  #audio = $state.raw<AudioContext>();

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

  get isOn(): boolean {
    return !!this.#audio;
  }

  /** Browsers allow sound only after a tap. */
  toggle(): void {
    void this.#audio?.close();
    this.#audio = this.#audio ? undefined : new AudioContext();
  }

  #play(cue: keyof typeof CUES): void {
    const audio = this.#audio;
    if (!audio) return;
    for (const [at, frequency] of CUES[cue].entries()) {
      const start = audio.currentTime + at * NOTE_SECONDS;
      const [note, volume] = [
        new OscillatorNode(audio, { type: 'triangle', frequency }),
        new GainNode(audio),
      ];
      volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 4 * NOTE_SECONDS);
      note.connect(volume).connect(audio.destination);
      note.start(start);
      note.stop(start + 4 * NOTE_SECONDS);
    }
  }
}
