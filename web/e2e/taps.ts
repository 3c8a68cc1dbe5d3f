// Double taps, as a person makes them.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import { withClicks } from './clicks';
import { play } from './play';

/** Milliseconds between the two taps of a slow pair, by when the page has usually changed under the finger. */
const SLOW_PAIR = 350;

/** Records, in the page, each control that a click reaches and each action that goes to the room. */
function record(page: Page) {
  return page.evaluateHandle(() => {
    const log = {
      pressed: [] as string[],
      sent: [] as string[],
      unanswered: new Set<string>(),
      lastClick: { x: 0, y: 0, time: 0 },
    };
    document.addEventListener(
      'click',
      ({ target, clientX, clientY, timeStamp }) => {
        log.lastClick = { x: clientX, y: clientY, time: performance.timeOrigin + timeStamp };
        const control = (target as Element).closest('button, a, summary');
        if (control) log.pressed.push(control.textContent.trim());
      },
      { capture: true },
    );
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (this: WebSocket, text: string) {
      const { type, id, action } = JSON.parse(text);
      if (type === 'act') {
        log.sent.push(JSON.stringify(action));
        log.unanswered.add(id);
        this.addEventListener('message', ({ data }) => log.unanswered.delete(JSON.parse(data).id));
      }
      send.call(this, text);
    };
    return log;
  });
}

type Log = Awaited<ReturnType<typeof record>>;

/** What has been pressed and sent since this was last asked. */
const drain = (log: Log) =>
  log.evaluate(({ pressed, sent }) => ({ pressed: pressed.splice(0), sent: sent.splice(0) }));

/**
 * Taps again where the last tap was, once the room has answered that one, and expects nothing to come of it.
 * The tap is stamped with the time at which it was due, so a slow machine does not pull the pair apart.
 */
async function expectSecondTapIgnored(page: Page, log: Log, gap: number) {
  await page.waitForFunction(({ unanswered }) => !unanswered.size, log);
  const { x, y, time } = await log.evaluate(({ lastClick }) => lastClick);
  await sleep(Math.max(0, time + gap - Date.now()));
  await drain(log);
  const session = await page.context().newCDPSession(page);
  for (const type of ['mousePressed', 'mouseReleased'] as const) {
    const timestamp = (time + gap) / 1000;
    await session.send('Input.dispatchMouseEvent', { type, x, y, timestamp, button: 'left', clickCount: 1 });
  }
  await session.detach();
  expect(await drain(log), 'what the second tap did').toEqual({ pressed: [], sent: [] });
}

/** Taps a control twice, and expects only the first tap to count. */
export async function doubleTap(control: Locator, gap = SLOW_PAIR) {
  const log = await record(control.page());
  await control.click();
  await expectSecondTapIgnored(control.page(), log, gap);
}

/**
 * Plays a game, and doubles every tap that sends a move, until it has doubled one whose words match. Returns the moves
 * that the server acknowledged.
 */
export async function playWithDoubleTaps(page: Page, until = /^/) {
  const log = await record(page);
  const doubled: string[] = [];
  const click = async (control: Locator, tap: () => Promise<void>) => {
    // What a key sent earlier is not this tap's doing.
    await drain(log);
    await tap();
    const { pressed, sent } = await drain(log);
    if (!sent.length || !pressed.length) return;
    await expectSecondTapIgnored(control.page(), log, SLOW_PAIR);
    doubled.push(...pressed);
  };
  const acknowledged: string[] = [];
  await withClicks(page, click, async () => {
    while (!doubled.some((words) => until.test(words))) {
      const moves = await play(page, { moves: 1 });
      expect(moves, `a move before the match finished, after doubling [${doubled}]`).not.toEqual([]);
      acknowledged.push(...moves);
    }
  });
  return acknowledged;
}
