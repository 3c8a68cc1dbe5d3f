// An ordinary Firefox, through WebDriver BiDi. Playwright drives only its own build.
import puppeteer from 'puppeteer-core';
import type { Engine } from './engine';

export async function launchFirefox(executablePath: string): Promise<Engine> {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  const [page] = await browser.pages();
  return {
    open: async (url) => void (await page.goto(url)),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}
