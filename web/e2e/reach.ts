// Checks that a player can see what to do, and tap it, without scrolling.
import { expect, type Page } from '@playwright/test';
import { endPair } from './clicks';

/** An iPhone SE, less its browser's bars. No smaller screen is promised. */
export const SMALL_PHONE = { width: 375, height: 553 };

/** Runs in the page, so it can use no value from outside itself. */
export async function survey() {
  /** In pixels: the least that WCAG 2.2 allows. */
  const SMALLEST_TARGET = 24;
  const CONTROLS = 'button:not([data-pick]:disabled), input, select, .moves > summary';
  const INSTRUCTIONS = '.status h2, [role=timer], .caption';

  function faultOf(element: Element) {
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1)
      return 'is off the screen';
    const target = (element.closest('label') ?? element).getBoundingClientRect();
    if (
      element.matches(':enabled, summary') &&
      Math.round(Math.min(target.width, target.height)) < SMALLEST_TARGET
    ) {
      return `is only ${Math.round(width)} by ${Math.round(height)}`;
    }
    for (const y of [top + 3, top + height / 2, bottom - 3]) {
      // The shield against double taps is invisible, and goes by itself.
      const front = document
        .elementsFromPoint(left + width / 2, y)
        .find((each) => !each.matches('.tap-shield'));
      if (!element.contains(front ?? null)) return `is covered by ${front?.localName}.${front?.classList[0]}`;
    }
    return undefined;
  }

  // The page fits its board in the frame after a change of size.
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const isAwaited = !!document.querySelector('.status.awaited');
  const isDockOpen = !!document.querySelector('aside nav:not([hidden]) [aria-expanded=true]');
  // Once a game is over, its result comes before its board, and the only control is in the status line.
  const isOver = !document.querySelector('.status:not(.over)');
  // In a briefing it is nobody's move. What the ceremony decided comes before a prediction or a search.
  const isAfterCeremony = !!document.querySelector('[data-decisions] ~ * [data-game=briefing]');
  const parts = isOver || isAfterCeremony ? '.status' : '.status, .board';
  // A player who is not waited for can give the talk the whole screen. A dialog, too, is their own choice.
  const isDue = (isAwaited || !isDockOpen) && !document.querySelector('dialog[open]');
  const needed = [...document.querySelectorAll(`:is(${parts}) :is(${CONTROLS}, ${INSTRUCTIONS})`)].filter(
    (element) =>
      isDue && element.getBoundingClientRect().height && !element.closest('details > :not(summary), [inert]'),
  );
  return {
    faults: needed.flatMap((element) => {
      const name = element.ariaLabel ?? element.textContent.trim().replace(/\s+/g, ' ');
      const fault = faultOf(element);
      return fault
        ? `${document.documentElement.lang}: the ${element.localName} "${name.slice(0, 40)}" ${fault}`
        : [];
    }),
    layout: [...document.querySelectorAll('main > *, .board > *')].map((part) => part.clientHeight).join(),
    canOpenTalk: isAwaited && !isDockOpen && !!document.querySelector('aside nav:not([hidden])'),
  };
}

/** It goes by the tab's place, since its name depends on the language. */
export async function pressTalk(page: Page) {
  await endPair(page);
  await page.locator('aside nav [aria-expanded]').last().dispatchEvent('click');
}

/** The layouts that each page has already shown with the talk open. Opening it again would only cost time. */
const triedWithTalk = new WeakMap<Page, Set<string>>();

/**
 * Expects the instruction, the clock and every control on the board to be wholly on the screen, uncovered and big
 * enough to tap. If it is the player's move, it expects the same with the talk open.
 */
export async function expectInReach(page: Page) {
  const { faults, layout, canOpenTalk } = await page.evaluate(survey);
  expect(faults, 'what is out of reach').toEqual([]);
  const tried = triedWithTalk.get(page) ?? new Set();
  if (!canOpenTalk || tried.has(layout)) return;
  triedWithTalk.set(page, tried.add(layout));
  await pressTalk(page);
  expect((await page.evaluate(survey)).faults, 'what is out of reach with the talk open').toEqual([]);
  await pressTalk(page);
}
