// Other ways to make a mover's clicks.
import type { Locator, Page } from '@playwright/test';

/** Any other key shows that the next press is not the second of a double tap, which saves waiting for that. */
export const endPair = (page: Page) => page.keyboard.press('Shift');

/** While `play` runs, `click` stands in for every click. It is given the control, and the click as it was asked for. */
export async function withClicks<Outcome>(
  page: Page,
  click: (control: Locator, tap: () => Promise<void>) => Promise<void>,
  play: () => Promise<Outcome>,
) {
  const locators: Locator = Object.getPrototypeOf(page.locator('body'));
  const usual = locators.click;
  locators.click = function (this: Locator, options) {
    return click(this, () => usual.call(this, options));
  };
  return play().finally(() => (locators.click = usual));
}

/** While `play` runs, each click is made with the keyboard, and fails on anything that Tab cannot reach. */
export async function byKeyboard<Outcome>(page: Page, play: () => Promise<Outcome>) {
  const reachable = page.locator(':is(button:enabled, input:enabled, summary):visible:not([tabindex="-1"])');
  const press = async (control: Locator) => {
    await endPair(page);
    await control.and(reachable).press('Space');
  };
  return withClicks(page, press, play);
}
