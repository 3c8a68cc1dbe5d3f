// WebKitGTK, through WebDriver. It has no headless mode, so it gets a virtual display.
import { expect } from '@playwright/test';
import { freePort, start, stop, type Engine } from './engine';

export async function launchWebKit(driverPath: string): Promise<Engine> {
  const port = await freePort();
  const driver = await start('xvfb-run', ['--auto-servernum', driverPath, `--port=${port}`], {
    // There is no graphics card, and drawing without one is quickest this way.
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  });

  async function call(method: string, path: string, body?: object) {
    const answer = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`WebKit answered ${path} with ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await expect(() => call('GET', '/status'), 'the driver starts').toPass({ timeout: 60_000 });
    const session = `/session/${(await call('POST', '/session', { capabilities: {} })).sessionId}`;
    return {
      open: (url) => call('POST', `${session}/url`, { url }),
      evaluate: (expression) =>
        call('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      click(x, y) {
        const actions = [
          { type: 'pointerMove', x, y },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ];
        return call('POST', `${session}/actions`, { actions: [{ type: 'pointer', id: 'mouse', actions }] });
      },
      close: () => call('DELETE', session).finally(() => stop(driver)),
    };
  } catch (error) {
    await stop(driver);
    throw error;
  }
}
