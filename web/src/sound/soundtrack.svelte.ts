// Follows a room, and plays what suits it.
import { untrack } from 'svelte';
import { on } from 'svelte/events';
import type { Connection } from '../api/connection.svelte';
import type { Scene } from '../api/responses.gen';
import { isHostsTurn } from '../room/status';
import { bedFor, isNewTurn, stingBetween } from './cues';
import { BEDS, STINGS, type Bed, type Sting } from './music';
import { play } from './synthesiser';

/** A clock is short for this many last seconds, or for its last third if that is less. */
const SHORT_SECONDS = 10;
const TICKS = 5;
const FADE_SECONDS = 0.8;
/** Each bar is scheduled this long before it is due, so that a busy page leaves no gap. */
const AHEAD_SECONDS = 1;

/** Plays a bed until the function that it returns is called, and then fades it out. */
function loop(audio: AudioContext, bed: Bed): () => void {
  const volume = new GainNode(audio);
  volume.connect(audio.destination);
  let bars = 0;
  let due = audio.currentTime;
  const schedule = (): void => {
    if (due > audio.currentTime + AHEAD_SECONDS) return;
    due = Math.max(due, audio.currentTime);
    play(bed.bar(bars++), volume, due);
    due += bed.barSeconds;
  };
  schedule();
  const timer = setInterval(schedule, 250);
  return () => {
    clearInterval(timer);
    volume.gain
      .setValueAtTime(1, audio.currentTime)
      .linearRampToValueAtTime(0, audio.currentTime + FADE_SECONDS);
  };
}

interface Options {
  /** Without it, only the sting for the viewer's turn is played. */
  isFull: boolean;
  /** Whether the player has only now turned the sound on. */
  isNewChoice: boolean;
}

/** Returns the function that stops it. */
export function startSoundtrack(
  audio: AudioContext,
  connection: () => Connection | undefined,
  { isFull, isNewChoice }: Options,
): () => void {
  function sound(sting: Sting): void {
    // A suspended context would save its stings up, and play them all at once.
    if (audio.state === 'running') play(STINGS[sting], audio.destination, audio.currentTime);
  }

  return $effect.root(() => {
    const room = $derived(connection()?.room);
    const reveal = $derived(connection()?.reveals[0]);

    // A first sting lets the player hear that the sound works. The turn's would mislead at any other time.
    if (isFull || isNewChoice) void audio.resume().then(() => sound(isFull ? 'next' : 'turn'));

    let heard: Scene | undefined = untrack(() => room?.scene) ?? undefined;
    // A scene waits for its reveals, so that its sting does not spoil them.
    $effect(() => {
      const scene = room?.scene;
      if (!scene || reveal) return;
      if (isFull) {
        const sting = stingBetween(heard, scene);
        if (sting) sound(sting);
      } else if (isNewTurn(heard, scene)) sound('turn');
      heard = scene;
    });
    if (!isFull) return;

    $effect(() => {
      if (reveal?.showing === 'reveal') sound('reveal');
    });

    const countdown = $derived(
      room?.scene && !room.is_paused && !isHostsTurn(room.scene) ? room.countdown : null,
    );
    const endsAt = $derived(countdown?.ends_at);
    const shortFor = $derived(Math.min(SHORT_SECONDS * 1000, (countdown?.length ?? 0) / 3));
    let isClockShort = $state(false);
    $effect(() => {
      if (endsAt === undefined) return;
      const left = endsAt - (connection()?.now() ?? 0);
      // A timer cannot wait for longer than this, and would fire at once.
      if (left >= 2 ** 31) return;
      const timers = [setTimeout(() => (isClockShort = true), left - shortFor)];
      for (let before = 1000; before <= Math.min(TICKS * 1000, shortFor, left); before += 1000) {
        timers.push(setTimeout(() => sound('tick'), left - before));
      }
      return () => {
        timers.forEach(clearTimeout);
        isClockShort = false;
      };
    });

    let isHidden = $state(document.hidden);
    $effect(() => on(document, 'visibilitychange', () => (isHidden = document.hidden)));
    const bed = $derived(room && !isHidden ? bedFor(room, isClockShort) : undefined);
    $effect(() => (bed ? loop(audio, BEDS[bed]) : undefined));
  });
}
