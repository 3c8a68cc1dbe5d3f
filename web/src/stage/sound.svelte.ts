import type { Connection } from '../api/connection.svelte';
import { allowSound, playAlong } from '../sound/speaker.svelte';

/** The stage's own switch for sound. It is not remembered, since a host's browser often shows the room as well. */
export class Sound {
  isOn = $state(false);

  constructor(connection: () => Connection | undefined) {
    playAlong(connection, () => (this.isOn ? 'everything' : 'nothing'));
  }

  toggle(): void {
    this.isOn = !this.isOn;
    if (this.isOn) allowSound();
  }
}
