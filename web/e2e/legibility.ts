// Whether the stage can be read from a sofa.
import { expect, type Page } from '@playwright/test';
import type { Visitor } from './fixtures';
import { board } from './locators';

export const TELEVISION = { width: 1920, height: 1080 };

/**
 * Runs in the page. Lists any text that is drawn under 24 px at 1080p, or in proportion in another window, any number
 * that is cut short, and any board or result that neither fits nor turns pages.
 */
export function legibilityFaults(): string[] {
  const smallest = 24 * Math.min(innerWidth / 1920, innerHeight / 1080);
  const ROUNDING = 0.05;
  const faults = new Set<string>();

  function scaleOf(element: Element | null): number {
    if (!element) return 1;
    if (element instanceof SVGTextContentElement) {
      const { a, b } = element.getScreenCTM() ?? new DOMMatrix();
      return Math.hypot(a, b);
    }
    const { transform, scale } = getComputedStyle(element);
    const { a, b } = new DOMMatrix(transform);
    return Math.hypot(a, b) * (parseFloat(scale) || 1) * scaleOf(element.parentElement);
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement;
    const text = texts.currentNode.textContent?.trim();
    if (!text || !element?.getClientRects().length || element.closest('.unseen')) continue;
    const style = getComputedStyle(element);
    if (style.visibility === 'hidden') continue;
    const size = parseFloat(style.fontSize) * scaleOf(element);
    if (size > 0 && size < smallest - ROUNDING) faults.add(`"${text}" is ${size.toFixed(1)} px`);
    const isCut = style.textOverflow === 'ellipsis' && element.scrollWidth > element.clientWidth + 1;
    if (isCut && /\d/.test(text)) {
      faults.add(`"${element.textContent.trim()}" is cut short`);
    }
  }
  for (const content of document.querySelectorAll('.on-stage')) {
    const space = content.closest('.paged');
    const excess = content.getBoundingClientRect().height - (space?.clientHeight ?? 0);
    const hasPages = space?.querySelector(':scope > p');
    if (excess > 1 && !hasPages) faults.add(`${Math.round(excess)} px are out of sight`);
  }
  return [...faults];
}

/** A board is fitted a frame after it changes, so this waits for the page to settle. */
export async function expectLegible(stage: Page) {
  await expect.poll(() => stage.evaluate(legibilityFaults)).toEqual([]);
}

/** Looks at a player's room on a television, which is then turned off, since drawing so large a page is slow. */
export async function expectLegibleStage(visitor: Visitor, player: Page) {
  const stage = await visitor('about:blank');
  await stage.setViewportSize(TELEVISION);
  await stage.goto(`${player.url()}/stage`);
  await expect(board(stage).locator('.felt').first()).toBeVisible();
  await expectLegible(stage);
  await stage.close();
}
