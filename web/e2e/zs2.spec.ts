import { board, button, gameCard, mover, test, invite, start } from './helpers';
const W = Number(process.env.W ?? 360);
test.use({ pace: 1, viewport: { width: W, height: W > 500 ? 800 : 740 } });
for (const V of ['e1', 'e9'])
  test('solo ' + V, async ({ visitor }) => {
    const page = await visitor();
    const shot = async (tag) => {
      await page.screenshot({ path: `/tmp/shots/S${V}-${tag}.png`, timeout: 9000 });
    };
    await gameCard(page, 'Season 2').waitFor();
    await page.waitForTimeout(400);
    await invite(page, 'Season 2', 'Ann');
    await page.getByLabel('Variant').selectOption(V);
    await page.waitForTimeout(300);
    await button(page, /^Fill to/).click();
    await page.waitForTimeout(300);
    await start(page);
    page.setDefaultTimeout(700);
    const seen = new Set();
    const once = async (t) => {
      if (!seen.has(t)) {
        seen.add(t);
        await shot(t);
      }
    };
    let last = '';
    while (!(await button(page, 'Rematch').isVisible()))
      try {
        const [status, bar, game] = await page.evaluate(() => [
          document.querySelector('.status h2')?.textContent,
          document.querySelector('main > button .label')?.textContent,
          document.querySelector('[data-game]')?.getAttribute('data-game'),
        ]);
        if (bar !== last) {
          last = bar;
          console.log(V, new Date().toISOString().slice(14, 19), bar);
        }
        if (await page.getByRole('region', { name: 'Farewell' }).isVisible()) await once('2farewell');
        if (await page.getByRole('group', { name: 'Predict the winner' }).isVisible()) {
          await page.getByRole('group', { name: 'Predict the winner' }).getByRole('button').first().click();
          await once('2predict');
        }
        if (await page.locator('aside .primary').first().isVisible()) {
          await once('2offer');
          await page.locator('aside .primary').first().click();
        }
        if (await page.locator('.status button', { hasText: 'Skip' }).isVisible())
          await page.locator('.status button', { hasText: 'Skip' }).click();
        if (
          status === 'Briefing' &&
          !seen.has('0token') &&
          (await button(page, /Search for the token/).isVisible())
        ) {
          await button(page, /Search for the token/).click();
          await button(page, /^library/).click();
          await once('0token');
          await button(page, 'Close').click();
        }
        if (status === 'Briefing')
          await once('1brief' + (/Death/.test(bar) ? 'D' : /final/.test(bar) ? 'F' : ''));
        if (status === 'Recap')
          await once(game === 'final-items' ? '5itemsR' : '2recap' + (/Death/.test(bar) ? 'D' : ''));
        if (game === 'ceremony') await once('3ceremony' + (status === 'Your move' ? 'M' : ''));
        if (game === 'final-items' && status === 'Your move') await once('5items');
        if (/Episode 6/.test(bar) && !seen.has('4record')) {
          await button(page, /The season/).click();
          await once('4record');
          await button(page, 'Close').click();
        }
        const go = page.locator('.status button', { hasText: 'Go on' });
        if (await go.isVisible()) await go.click();
        else if (
          !/Your move|Open floor|Last call/.test(status ?? '') ||
          !(await page.locator('.status.yours, .status button').first().isVisible())
        )
          await page.waitForTimeout(30);
        else if (
          await button(page, /starts?$/)
            .first()
            .isVisible()
        )
          await button(page, /starts?$/)
            .first()
            .click();
        else await (await mover(game))(board(page));
      } catch (e) {
        if (e.name !== 'TimeoutError') throw e;
      }
    await shot('6end');
    await page.screenshot({ path: `/tmp/shots/S${V}-7full.png`, fullPage: true, timeout: 9000 });
  });
