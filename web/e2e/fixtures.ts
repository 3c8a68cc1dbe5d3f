// What a test can ask for: servers, and browsers that visit them.
import { test as base, expect, type Page, type TestInfo } from '@playwright/test';
import { installProbe } from './probe';
import { SEED, withServer, type Server } from './server';

/** Opens the site in a browser profile of its own. Any error on its page fails the test. */
export type Visitor = (url?: string, prepare?: (page: Page) => void, locale?: string) => Promise<Page>;

interface Fixtures {
  /** The length of bots' pauses and of reveals, in percent of the usual. */
  pace: number;
  server: Server;
  /** A second server. */
  elsewhere: Server;
  visitor: Visitor;
  /** Adds the seed to the report of a test that fails, with the command that runs the test again. */
  seedReport: undefined;
}

function commandToRepeat({ title, project }: TestInfo) {
  const chromium = process.env.GARNET_CHROMIUM;
  // A dot stands for each character that the shell or a regular expression could misread.
  const pattern = title.replace(/[^\w ,-]/g, '.');
  return [
    `GARNET_TEST_SEED='${SEED}'`,
    ...(chromium ? [`GARNET_CHROMIUM='${chromium}'`] : []),
    `npx playwright test --project ${project.name} --grep '${pattern}$'`,
  ].join(' ');
}

export const test = base.extend<Fixtures>({
  pace: [2, { option: true }],
  server: ({ pace }, use) => withServer({ pace }, use),
  elsewhere: ({ pace }, use) => withServer({ pace }, use),
  visitor: async ({ browser, server, viewport }, use) => {
    const errors: string[] = [];
    const pages: Page[] = [];
    await use(async (url = server.url, prepare, locale) => {
      const context = await browser.newContext({ viewport, locale, reducedMotion: 'reduce' });
      await context.addInitScript(installProbe);
      const page = await context.newPage();
      pages.push(page);
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('console', (message) => {
        if (message.text().includes('Content Security')) errors.push(message.text());
      });
      prepare?.(page);
      await page.goto(url);
      return page;
    });
    await Promise.all(pages.map((page) => page.context().close()));
    expect(errors).toEqual([]);
  },
  seedReport: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use, info) => {
      await use(undefined);
      if (info.status === info.expectedStatus) return;
      // The reporter prints errors whole, and cuts attachments short.
      info.errors.push({
        message: `The seed was ${SEED}. To repeat this, run in web/:\n${commandToRepeat(info)}`,
      });
    },
    { auto: true },
  ],
});
