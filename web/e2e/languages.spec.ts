import { expect, type Page } from '@playwright/test';
import type { Offered, RoomView } from '../src/api/responses.gen';
import { fillSlots } from '../src/api/notation';
import { downloaded, overflow } from './measures';
import { games } from './binary';
import { test } from './fixtures';
import { act } from './rooms';

const PSEUDO = 'en-XA';
const PLAYER = 'Kim';
/** How far each match is played. Most boards have shown a reveal and a second phase by then. */
const MOVES = 8;

/** Games that are about English words, and whose boards show some. */
const MADE_OF_ENGLISH = ['anagrams', 'dog', 'image-game'];

/** A match against bots, which is played through the API, since the other tests' clicks go by English names. */
async function startMatch(page: Page, game: string) {
  const api = new URL('/api/v1/rooms', page.url()).href;
  const opened = await page.request.post(api, { data: { game, name: PLAYER, against: 'casual' } });
  const { code, token } = await opened.json();
  await act(page, code, token, { type: 'begin' });
  await page.evaluate(
    ([seat, game]) => {
      localStorage.setItem(`garnet.seat.${seat.code}`, JSON.stringify(seat));
      localStorage.setItem(`garnet.read.${game}`, 'yes');
      history.pushState(null, '', `/r/${seat.code}`);
      dispatchEvent(new PopStateEvent('popstate'));
    },
    [{ code, token, since: Date.now() }, game] as const,
  );
  await expect(page.locator('.board .felt').first()).toBeVisible();
  const view = async (): Promise<RoomView> =>
    (await page.request.get(`${api}/${code}`, { headers: { authorization: `Bearer ${token}` } })).json();
  return { view, move: (prompt: number, text: string) => act(page, code, token, { type: 'move', prompt, text }) };
}

/** A form's move with the first choice in each slot. */
const firstMove = ({ usage, slots }: Offered) =>
  fillSlots(
    usage,
    slots.map(({ choices }) => {
      if (choices.type === 'range') return choices.low;
      if (choices.type === 'several') return choices.from.slice(0, choices.fewest);
      return choices.type === 'among' ? choices.values[0] : '예';
    }),
  );

/** The words on the page, or read out from it, that have a vowel without an accent. */
async function plainWords(page: Page, names: string[]) {
  const text = await page.evaluate(() => {
    const labels = [...document.querySelectorAll('[aria-label], [title], [placeholder], [alt]')].flatMap((element) =>
      ['aria-label', 'title', 'placeholder', 'alt'].map((name) => element.getAttribute(name) ?? ''),
    );
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    // Notation is shown as code, and each language is named in itself.
    while (texts.nextNode()) {
      if (!texts.currentNode.parentElement?.closest('code, noscript, [lang]:not(html)')) labels.push(texts.currentNode.textContent ?? '');
    }
    return labels.join(' ');
  });
  const words = text.match(/\p{L}{2,}/gu) ?? [];
  return [...new Set(words)].filter((word) => /[aeiou]/.test(word) && !['Garnet', ...names].includes(word));
}

test('the home page has no word that is left in the code', async ({ visitor, server }) => {
  const page = await visitor(`${server.url}/?lang=${PSEUDO}`);
  await expect(page.getByRole('article')).not.toHaveCount(0);
  expect(await plainWords(page, [])).toEqual([]);
  expect(await overflow(page)).toBe(0);
});

for (const { id, name } of games) {
  test(`${name} has no word that is left in the code, and fits a phone in a longer language`, async ({ visitor, server }) => {
    const page = await visitor(`${server.url}/?lang=${PSEUDO}`);
    const match = await startMatch(page, id);
    for (let moves = 0; moves < MOVES; moves++) {
      const { scene, people } = await match.view();
      if (!MADE_OF_ENGLISH.includes(id)) {
        expect(await plainWords(page, people.map((person) => person.name))).toEqual([]);
      }
      expect(await overflow(page)).toBe(0);
      if (!scene?.prompt) break;
      const isAwaited = scene.awaited.some((seat) => seat === scene.you);
      const form = isAwaited ? scene.prompt.moves[0] : scene.prompt.house.find(({ verb }) => verb === 'ready');
      // A refused move shows as much as any other, so the answer is not checked.
      if (form) await match.move(scene.prompt.id, firstMove(form));
    }
  });

  test(`a first visit to ${name} in Korean is small, and fits a phone`, async ({ visitor, server }) => {
    const page = await visitor(`${server.url}/?lang=ko`);
    await expect(page.getByRole('article')).not.toHaveCount(0);
    await startMatch(page, id);
    await expect(page.locator('.board')).toContainText(/[가-힣]/);
    expect(await downloaded(page)).toBeLessThan(150_000);
    expect(await overflow(page)).toBe(0);
    if (process.env.SHOTS) { await page.waitForTimeout(700); await page.screenshot({ path: `${process.env.SHOTS}/${id}.png` }); console.log(id, await downloaded(page)); }
  });
}
