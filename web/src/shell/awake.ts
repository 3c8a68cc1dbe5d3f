import { on } from 'svelte/events';

/** Keeps the screen on until the returned function is called. Browsers allow that only on HTTPS and localhost. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;

  /** A refusal, as on a low battery, leaves the screen to its own timer. */
  function request(): void {
    lock = Promise.resolve(lock).then((held) =>
      held?.released === false || document.hidden
        ? held
        : navigator.wakeLock?.request('screen').catch(() => undefined),
    );
  }

  request();
  // A hidden page loses its lock, and Safari may want a tap before it grants one.
  const listeners = [on(document, 'visibilitychange', request), on(document, 'click', request)];
  return () => {
    for (const stop of listeners) stop();
    void lock?.then((held) => held?.release());
  };
}
