// The tests' code inside each page, which `play.ts` uses. It follows the page's moves and the server's answers. While
// a mover works it holds back the server's messages, as a slow network would, so that the board stays still.
import type { ClientMessage } from '../src/api/requests.gen';
import type { ServerMessage } from '../src/api/responses.gen';

export interface AnsweredMove {
  text: string;
  /** Why the server refused it, or null if the server acknowledged it. */
  refusal: string | null;
  /** For a refused move, whether it came too late: its prompt had ended, or changed as it does at a higher bid. */
  wasOvertaken: boolean;
}

export interface Turn {
  /** The id of the game on the board. */
  game: string;
  /** The heading that says what is going on. */
  status: string;
  /** Whether the board is still covered, because the player is to say who starts. */
  isChoosingWhoStarts: boolean;
}

interface Probe {
  /**
   * Waits until the page asks its player for a move, and holds the board still until the page sends one.
   * Gives null once the match has finished, or the page shows the words `stopAt`.
   */
  nextTurn(stopAt?: string): Promise<Turn | null>;
  /** Waits until every move's outcome has come, and gives the moves that were answered since the last call. */
  takeAnswers(): Promise<AnsweredMove[]>;
}

declare global {
  interface Window {
    probe: Probe;
  }
}

/** Playwright runs this before the site's own scripts, so it can use no value from outside itself. */
export function installProbe() {
  /** In milliseconds. The server refuses a client that sends more than 20 messages a second. */
  const MOVE_SPACING = 50;
  /** For how many milliseconds the server may send no update before the match counts as stuck. */
  const LONGEST_SILENCE = 15_000;
  /** The server answers before it tells, so news of a move that came first can be this far behind a refusal. */
  const LONGEST_NEWS_DELAY = 2000;

  /** The prompt that the page is showing, as JSON. */
  let prompt = '';
  const unanswered = new Map<string, { text: string; prompt: string }>();
  const answered: { text: string; prompt: string; refusal: string | null }[] = [];
  /** An acknowledged move, until the update that shows its effect. */
  let unshown: string | undefined;
  /** Until when an update could still explain the last refusal. */
  let explanationDue = 0;
  let lastSent = 0;
  let lastUpdate = 0;
  /** While the board is held still, a function to deliver each message that has come. */
  let held: (() => void)[] | undefined;

  function noteSent(message: ClientMessage) {
    if (message.type !== 'act' || message.action.type !== 'move') return;
    unanswered.set(message.id, { text: message.action.text, prompt });
    lastSent = performance.now();
    if (held) setTimeout(release);
  }

  function noteHeard(message: ServerMessage) {
    if (message.type === 'update') {
      if (message.update.room) prompt = JSON.stringify(message.update.room.scene?.prompt);
      lastUpdate = performance.now();
      unshown = undefined;
      explanationDue = 0;
    } else if (message.type === 'ack') {
      noteAnswer(message.id, null);
    } else if (message.type === 'refused' && message.id) {
      noteAnswer(message.id, message.reason);
    }
  }

  function noteAnswer(id: string, refusal: string | null) {
    const move = unanswered.get(id);
    if (!move) return;
    unanswered.delete(id);
    answered.push({ ...move, refusal });
    if (refusal === null) unshown = move.text;
    else if (move.prompt === prompt) explanationDue = performance.now() + LONGEST_NEWS_DELAY;
  }

  async function release() {
    const deliveries = held ?? [];
    held = undefined;
    for (const deliver of deliveries) {
      deliver();
      // Svelte updates the page in a microtask, so this has the board draw every position.
      await Promise.resolve();
    }
  }

  window.WebSocket = class extends WebSocket {
    constructor(url: string | URL) {
      super(url);
      this.addEventListener('message', (event) => {
        if (!held) return noteHeard(JSON.parse(event.data));
        event.stopImmediatePropagation();
        held.push(() => this.dispatchEvent(new MessageEvent('message', { data: event.data })));
      });
    }

    override send(text: string) {
      noteSent(JSON.parse(text));
      super.send(text);
    }
  };

  /** Waits until `obstacle` names nothing more to wait for. */
  async function waitOut(obstacle: () => string | undefined) {
    const began = performance.now();
    for (let reason = obstacle(); reason; reason = obstacle()) {
      if (performance.now() - Math.max(began, lastUpdate) > LONGEST_SILENCE) {
        throw new Error(`The server has sent nothing for ${LONGEST_SILENCE / 1000} seconds, and ${reason}.`);
      }
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
  }

  const textOf = (selector: string) => document.querySelector(selector)?.textContent.trim() ?? '';

  function obstacleToAnswers() {
    if (unanswered.size) return 'a move has had no answer';
    if (unshown) return `nothing came of the acknowledged move "${unshown}"`;
    if (performance.now() < explanationDue) return 'a refusal is unexplained';
    return undefined;
  }

  function obstacleToMoving() {
    const status = textOf('.status h2');
    if (!/^(Your move|Open floor|Last call|Briefing|Recap)$/.test(status)) return `the page says "${status}"`;
    if (/Briefing|Recap/.test(status) && !textOf('.status').includes('Go on')) return 'nobody has gone on';
    if (textOf('[data-game] > [role=status]') === 'Loading…') return 'the board has not loaded';
    if (performance.now() - lastSent < MOVE_SPACING) return 'it is too soon to move again';
    return undefined;
  }

  window.probe = {
    async nextTurn(stopAt) {
      const isDone = () =>
        !!document.querySelector('[aria-label="Download the script"]') ||
        (!!stopAt && textOf('.stage').includes(stopAt));
      await waitOut(() => (isDone() ? undefined : obstacleToMoving()));
      if (isDone()) return null;
      held ??= [];
      const game = document.querySelector<HTMLElement>('[data-game]')?.dataset.game ?? '';
      const isChoosingWhoStarts = textOf('[data-game]').includes('can choose who starts');
      return { game, status: textOf('.status h2'), isChoosingWhoStarts };
    },
    async takeAnswers() {
      await waitOut(obstacleToAnswers);
      return answered.splice(0).map((move) => ({
        text: move.text,
        refusal: move.refusal,
        wasOvertaken: move.prompt !== prompt,
      }));
    },
  };
}
