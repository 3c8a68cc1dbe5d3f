// Chromium 87 as Qt 5 has it, through the DevTools protocol. Qt offers a page but no browser to connect to.
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import connect from 'chrome-remote-interface';
import { freePort, start, stop, type Engine } from './engine';

/** `python` must have PyQt5 with its WebEngine. */
export async function launchChromium87(python: string): Promise<Engine> {
  const port = await freePort();
  const qt = await start(python, [fileURLToPath(new URL('chromium_87.py', import.meta.url))], {
    QT_QPA_PLATFORM: 'offscreen',
    QT_QUICK_BACKEND: 'software',
    QTWEBENGINE_CHROMIUM_FLAGS: '--no-sandbox --disable-gpu',
    QTWEBENGINE_REMOTE_DEBUGGING: `127.0.0.1:${port}`,
  });
  try {
    const address = { host: '127.0.0.1', port };
    await expect(async () => expect(await connect.List(address)).toHaveLength(1), 'Qt opens a page').toPass({
      timeout: 60_000,
    });
    const client = await connect({ ...address, local: true });
    await client.Page.enable();
    return {
      open: async (url) =>
        void (await Promise.all([client.Page.loadEventFired(), client.Page.navigate({ url })])),
      async evaluate(expression) {
        const { result, exceptionDetails } = await client.Runtime.evaluate({
          expression,
          returnByValue: true,
        });
        if (exceptionDetails) throw new Error(result.description);
        return result.value;
      },
      async click(x, y) {
        for (const type of ['mousePressed', 'mouseReleased'] as const) {
          await client.Input.dispatchMouseEvent({ type, x, y, button: 'left', clickCount: 1 });
        }
      },
      close: () => client.close().finally(() => stop(qt)),
    };
  } catch (error) {
    await stop(qt);
    throw error;
  }
}
