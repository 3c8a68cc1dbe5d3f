import { expect } from '@playwright/test';
import { pickAndConfirm, type Mover } from '../../../e2e/movers';

export const move: Mover = async (board) => {
  const word = board.getByLabel('Your clue');
  if (await word.isVisible()) await word.fill('journey');
  for (const picture of await board.locator('.gallery img').all()) {
    await expect
      .poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth))
      .toBeGreaterThan(0);
  }
  await pickAndConfirm(board);
};
