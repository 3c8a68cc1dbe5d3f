// The parts of a page that many tests look at.
import type { Locator, Page } from '@playwright/test';

export const button = (page: Page | Locator, name: string | RegExp) => page.getByRole('button', { name });
export const board = (page: Page) => page.getByRole('region', { name: 'Board' });
export const chat = (page: Page) => page.getByRole('log', { name: 'Chat' });
export const feed = (page: Page) => page.getByRole('log', { name: 'Feed' });
export const result = (page: Page) => page.getByRole('region', { name: 'Result' });
export const gameCard = (page: Page, game: string) => page.getByRole('article', { name: game, exact: true });

export const tab = (page: Page, name: string) => button(page.getByRole('navigation'), name);

/** Opens the feed, the chat or the deals on each page. */
export async function open(name: 'Feed' | 'Chat' | 'Deals', ...pages: Page[]) {
  for (const page of pages) await tab(page, name).click();
}
