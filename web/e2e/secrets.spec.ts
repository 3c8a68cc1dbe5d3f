import { expect, type Page } from '@playwright/test';
import type { RoomView, Ticket } from '../src/api/responses.gen';
import { test } from './fixtures';
import { board, button, result } from './locators';
import { invite, start, takeSeat } from './rooms';

/** Every API response and socket frame that a page receives. */
function wiretap() {
  // A body is read only when it is asked for, since one can still be on its way as the page closes.
  const texts: (() => string | Promise<string>)[] = [];
  const attach = (page: Page) => {
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => texts.push(() => String(payload))),
    );
    page.on('response', (response) => {
      if (response.url().includes('/api/')) texts.push(() => response.text());
    });
  };
  return { attach, received: () => Promise.all(texts.map((read) => read())) };
}

const cardOf = (page: Page, name: string) =>
  board(page)
    .getByRole('group', { name: `Card held by ${name}` })
    .getByRole('img');

test('an Indian Poker player is never sent their card, the deck or the seed, nor a spectator either card', async ({
  visitor,
  server,
}) => {
  /** Plays one opening up to Bo's decision, and records what Ann and a spectator get. */
  async function record() {
    const [annTap, spectatorTap] = [wiretap(), wiretap()];
    const ann = await visitor(server.url, annTap.attach);
    const link = await invite(ann, 'Indian Poker', 'Ann');
    const bo = await visitor(link);
    await takeSeat(bo, 'Bo');
    await ann.getByLabel(/^Clock/).selectOption('rules');
    await ann.getByText('Options', { exact: true }).click();
    await ann.getByLabel(/^First/).selectOption('Ann');
    await start(ann, bo);
    const spectator = await visitor(link, spectatorTap.attach);
    // Both recordings must hold the same positions, however slowly a page loads.
    await expect(spectator.getByText('Waiting for Ann')).toBeVisible();
    await button(ann, 'Raise by 1').click();
    await expect(button(bo, 'Call 1')).toBeVisible();
    for (const page of [ann, spectator]) await expect(page.getByText('Waiting for Bo')).toBeVisible();
    await expect(cardOf(ann, 'You')).toHaveAccessibleName('Hidden card');
    const code = link.slice(-6);
    for (const path of ['replay', 'script']) {
      expect((await ann.request.get(`${server.url}/api/v1/rooms/${code}/${path}`)).status()).toBe(404);
    }
    const toAnn = await annTap.received();
    const toSpectator = await spectatorTap.received();
    const cards = {
      ann: Number(await cardOf(bo, 'Ann').innerText()),
      bo: Number(await cardOf(ann, 'Bo').innerText()),
    };

    for (const name of ['Menu', 'Resign', 'Yes, resign']) await button(bo, name).click();
    await expect(result(ann)).toBeVisible();
    const { seed } = await (await ann.request.get(`${server.url}/api/v1/rooms/${code}`)).json();
    expect((await annTap.received()).join()).toContain(seed);
    await Promise.all([ann, bo, spectator].map((page) => page.close()));
    return { toAnn, toSpectator, cards, seed };
  }

  /** Every value that was received in the match, with its path, leaving out what differs from room to room. */
  function facts(received: string[], boCard?: number) {
    const found = new Set<string>();
    const walk = (value: unknown, path: string): void => {
      if (typeof value !== 'object' || value === null) found.add(`${path} = ${value}`);
      else for (const [key, inner] of Object.entries(value)) walk(inner, `${path}.${key}`);
    };
    for (const text of received) walk(JSON.parse(text || '{}'), '');
    const incidental =
      /^(\.update)?(\.room)?\.(now|id|code|token|commitment|people|reading|reading_time|terms|problem|countdown)\b/;
    const inPlay = [...found]
      .filter((fact) => !incidental.test(fact) && !/^\.places\.\d+\.(number|code|token|since)\b/.test(fact))
      .map((fact) => fact.replace(/events\.\d+/, 'events'));
    const masked = inPlay.map((fact) =>
      fact
        .replace(new RegExp(`(Bo (holds|is holding up) the) ${boCard}\\b`), '$1 X')
        .replace(new RegExp(`(view\\.cards\\.1|event\\.card) = ${boCard}$`), '$1 = X'),
    );
    return [...new Set(masked)].sort();
  }

  // Whatever told Ann her card or the deck would differ between two deals in which they differ.
  const first = await record();
  let second = await record();
  // Each room takes the next deal that the server's seed gives, and about one in five repeats a card of the first.
  const repeatsCard = () => second.cards.ann === first.cards.ann || second.cards.bo === first.cards.bo;
  for (let deals = 1; deals < 10 && repeatsCard(); deals++) second = await record();
  expect(repeatsCard(), 'whether ten deals in a row repeated a card').toBe(false);

  expect(facts(first.toAnn)).not.toEqual(facts(second.toAnn));
  expect(facts(first.toAnn, first.cards.bo)).toEqual(facts(second.toAnn, second.cards.bo));
  expect(facts(first.toSpectator)).toEqual(facts(second.toSpectator));
  for (const { toAnn, toSpectator, seed } of [first, second]) {
    expect(toSpectator.join()).toContain('"cards":[null,null]');
    expect([...toAnn, ...toSpectator].join()).not.toContain(seed);
  }
});

test("the tests' seed repeats a series of deals, and neither codes nor tokens", async ({
  request,
  server,
  elsewhere,
}) => {
  async function openRoom(url: string) {
    const data = { game: 'indian-poker', name: 'Ann' };
    const ticket: Ticket = await (await request.post(`${url}/api/v1/rooms`, { data })).json();
    const room: RoomView = await (await request.get(`${url}/api/v1/rooms/${ticket.code}`)).json();
    return { ...ticket, seedHash: room.commitment };
  }
  const first = await openRoom(server.url);
  const second = await openRoom(server.url);
  const firstElsewhere = await openRoom(elsewhere.url);
  expect(firstElsewhere.seedHash, 'Only a debug build can be seeded.').toBe(first.seedHash);
  expect(second.seedHash).not.toBe(first.seedHash);
  expect(firstElsewhere.code).not.toBe(first.code);
  expect(firstElsewhere.token).not.toBe(first.token);
});
