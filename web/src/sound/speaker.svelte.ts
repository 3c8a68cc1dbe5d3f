// What the player has asked to hear, and the page's one audio context. The music itself is fetched only once it is wanted.
import type { Connection } from '../api/connection.svelte';
import { keepsakes } from '../api/keepsakes';

/** How much of a match is heard. */
export type Amount = 'nothing' | 'turns' | 'everything';

let audio = $state.raw<AudioContext>();
let wantsTurns = $state(keepsakes.wantsSound());
let wantsMusic = $state(keepsakes.wantsMusic());

/** Call this in a tap. Safari keeps a context silent if it is made or resumed at any other time. */
export function allowSound(): void {
  audio ??= new AudioContext();
  void audio.resume();
}

/** This browser's choices, which it remembers. Change them only in a tap. */
export const preference = {
  get turns(): boolean {
    return wantsTurns;
  },
  set turns(isOn: boolean) {
    wantsTurns = isOn;
    keepsakes.keepSound(isOn);
    if (isOn) allowSound();
  },
  get music(): boolean {
    return wantsMusic;
  },
  set music(isOn: boolean) {
    wantsMusic = isOn;
    keepsakes.keepMusic(isOn);
    if (isOn) allowSound();
  },
  get amount(): Amount {
    if (wantsMusic) return 'everything';
    return wantsTurns ? 'turns' : 'nothing';
  },
};

// A remembered choice needs a tap on each new page, and again after a phone has suspended the sound for a call.
for (const tap of ['click', 'keydown']) {
  addEventListener(tap, () => preference.amount !== 'nothing' && allowSound(), { capture: true });
}

/** Plays a room's sound for as long as the component that calls this is shown. */
export function playAlong(connection: () => Connection | undefined, amount: () => Amount): void {
  let chosen = amount();
  $effect(() => {
    const context = audio;
    const wanted = amount();
    const isNewChoice = wanted !== chosen;
    chosen = wanted;
    if (!context || wanted === 'nothing') return;
    let isStopped = false;
    let stop: (() => void) | undefined;
    import('./soundtrack.svelte').then(
      ({ startSoundtrack }) => {
        if (!isStopped)
          stop = startSoundtrack(context, connection, { isFull: wanted === 'everything', isNewChoice });
      },
      // The match goes on in silence.
      (error: unknown) => console.warn(error),
    );
    return () => {
      isStopped = true;
      stop?.();
    };
  });
}
