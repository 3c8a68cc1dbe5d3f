// The parts of a page that many tests look at.
import { expect, type Locator, type Page } from '@playwright/test';

export const button = (page: Page | Locator, name: string | RegExp) => page.getByRole('button', { name });
export const board = (page: Page) => page.getByRole('region', { name: 'Board' });
export const chat = (page: Page) => page.getByRole('log', { name: 'Chat' });
export const feed = (page: Page) => page.getByRole('log', { name: 'Feed' });
export const result = (page: Page) => page.getByRole('region', { name: 'Result' });
export const gameCard = (page: Page, game: string) => page.getByRole('article', { name: game, exact: true });

export const tab = (page: Page, name: string) => button(page.getByRole('navigation'), name);

export const talk = (page: Page) => page.getByRole('region', { name: 'Talk' });
/** The row that shows speech, and who is waiting, while the talk is closed. */
export const ticker = (page: Page) => page.getByRole('group', { name: 'Just said' });

/** Opens the feed or the talk on each page, or closes it. */
export async function open(name: 'Feed' | 'Talk', ...pages: Page[]) {
  for (const page of pages) await tab(page, name).click();
}

/** Opens the talk at its list of rooms and faces, from wherever the page is. */
export async function openDirectory(page: Page) {
  if (!(await talk(page).isVisible())) await open('Talk', page);
  const back = button(talk(page), 'Back to everyone');
  await expect(back.or(talk(page).getByRole('group', { name: 'Rooms' }))).toBeVisible();
  if (await back.isVisible()) await back.click();
}

/** Opens a room, or the conversation with a player, whose name starts with these words. */
export async function goTo(page: Page, name: string) {
  await openDirectory(page);
  await button(talk(page), new RegExp(`^${name}`))
    .first()
    .click();
}
