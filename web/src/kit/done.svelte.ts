// Lets a board have "I'm done" ask first, while saying so would lose the player the match.
import { getContext, setContext } from 'svelte';

const KEY = Symbol();

interface DoneWarning {
  text: string | undefined;
}

/** For the page that has the "I'm done" button. What it returns holds the warning of the board inside it. */
export function collectDoneWarning(): DoneWarning {
  const warning = $state<DoneWarning>({ text: undefined });
  setContext(KEY, warning);
  return warning;
}

/** For a board's script. `read` returns what the player stands to lose by being done now, if anything. */
export function warnBeforeDone(read: () => string | undefined): void {
  const warning = getContext<DoneWarning | undefined>(KEY);
  // A stage has no such button.
  if (!warning) return;
  $effect(() => {
    warning.text = read();
    return () => (warning.text = undefined);
  });
}
