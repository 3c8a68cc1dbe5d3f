// Measures of a page.
import type { Page } from '@playwright/test';

/** The bytes of script and style that have come over the wire. */
export const downloaded = (page: Page) =>
  page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
      .filter(({ name }) => /\.(js|css)$/.test(name))
      .reduce((bytes, { encodedBodySize }) => bytes + encodedBodySize, 0),
  );

/** How far the page or its board scrolls sideways, in pixels. */
export const overflow = (page: Page) =>
  page.evaluate(() =>
    Math.max(
      0,
      ...[...document.querySelectorAll('html, .stage')].map((each) => each.scrollWidth - each.clientWidth),
    ),
  );
