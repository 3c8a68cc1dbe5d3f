import type { Page } from '@playwright/test';
import { button, gameCard } from './helpers';

/** Opens a lobby that Kim hosts without a seat, and returns its link. */
export async function hostRoom(page: Page, game: string) {
  await button(gameCard(page, game), 'Invite').click();
  await page.getByLabel('I am the host').check();
  await page.getByLabel('Your name').fill('Kim');
  await button(page, 'Open a room').click();
  return page.getByLabel('Invitation link').inputValue();
}
