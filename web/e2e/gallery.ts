// Pictures of every board, for `cargo xtask gallery`. A match is played once and recorded, and each picture is of a
// moment of that recording, so pictures taken before and after a change show the same position.
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import type { Update } from '../src/api/responses.gen';
import { games } from './binary';
import { test } from './fixtures';
import { board, button, gameCard } from './locators';
import { playOut } from './play';

const FOLDER = process.env.GARNET_GALLERY ?? '../target/gallery';
const SCREENS = {
  phone: { width: 360, height: 740 },
  laptop: { width: 1280, height: 800 },
  stage: { width: 1280, height: 720 },
};
const MOMENTS = ['start', 'middle', 'reveal'] as const;

type Recording = Record<'player' | 'spectator', Update[]>;

async function record(page: Page, id: string, name: string): Promise<Recording> {
  const sockets: Update[][] = [];
  page.on('websocket', (socket) => {
    const updates: Update[] = [];
    sockets.push(updates);
    socket.on('framereceived', ({ payload }) =>
      updates.push(...[JSON.parse(String(payload)).update ?? []].flat()),
    );
  });
  await button(gameCard(page, name), 'Play a bot').click();
  await expect.poll(() => sockets[0]?.length).toBeTruthy();
  await page.evaluate(() => {
    // The probe's own class would take the spectator's updates for the player's.
    const Unprobed: typeof WebSocket = Object.getPrototypeOf(WebSocket);
    const socket = new Unprobed(`ws://${location.host}/api/v1/rooms/${location.pathname.slice(3)}/socket`);
    socket.onopen = () => socket.send('{"type":"hello"}');
  });
  await expect.poll(() => sockets[1]?.length).toBeTruthy();
  await button(page, "Let's play").click();
  await playOut(page);
  return { player: sockets[0], spectator: sockets[1] };
}

const hasReveal = ({ events }: Update) => events.some(({ showing }) => showing !== 'plain');

/** The time of each moment. */
function moments({ player }: Recording) {
  const turns = player.filter(({ room }) => room?.scene?.view && room.scene.prompt?.moves.length);
  const awaited = turns.filter(({ room }) => room?.scene?.awaited.some((seat) => seat === room.scene?.you));
  const [middle, reveal] = [awaited.length > 2 ? awaited : turns, player.filter(hasReveal)].map(
    (all) => all[Math.floor(all.length / 2)] ?? player.at(-1),
  );
  return { start: turns[0], middle, reveal };
}

/** Shows a viewer the match up to a moment, with the server's clock stopped. */
async function show(page: Page, path: string, updates: Update[], moment: Update, isReveal: boolean) {
  const same = updates.indexOf(moment);
  const near = (update: Update) => (isReveal && !hasReveal(update) ? 1e9 : Math.abs(update.now - moment.now));
  const last = same < 0 ? updates.reduce((a, b) => (near(b) <= near(a) ? b : a)) : moment;
  const before = updates.slice(0, updates.indexOf(last) + (isReveal ? 0 : 1));
  const room = before.findLast(({ room }) => room)?.room;
  const story = { now: last.now, room, events: before.flatMap(({ events }) => events), chat: [] };
  const reveal = { ...last, room: { ...(last.room ?? room), beat: 1e6 } };
  await page.route('**/api/v1/rooms/*', (route) => route.fulfill({ json: room }));
  await page.routeWebSocket(/socket$/, (socket) =>
    [story, ...(isReveal ? [reveal] : [])].forEach((update) =>
      socket.send(JSON.stringify({ type: 'update', update })),
    ),
  );
  await page.goto(new URL(path, page.url()).href);
  await expect(board(page).locator('.felt').first()).toBeVisible();
  if (await button(page, "Let's play").isVisible()) await button(page, "Let's play").click();
  await page.evaluate(() =>
    Promise.all([document.fonts.ready, ...[...document.images].map((image) => image.decode())]),
  );
}

for (const { id, name } of games) {
  test(id, async ({ visitor }) => {
    const [page, file] = [await visitor(), `${FOLDER}/${id}.json`];
    await mkdir(FOLDER, { recursive: true });
    if (!existsSync(file)) await writeFile(file, JSON.stringify(await record(page, id, name)));
    const recording: Recording = JSON.parse(await readFile(file, 'utf8'));
    for (const [title, moment] of Object.entries(moments(recording))) {
      for (const [screen, size] of Object.entries(SCREENS).filter(
        ([screen]) => title !== 'start' || screen === 'phone',
      )) {
        await page.setViewportSize(size);
        if (screen === 'phone') await show(page, '/r/ABCDEF', recording.player, moment, title === 'reveal');
        if (screen === 'stage')
          await show(page, '/r/ABCDEF/stage', recording.spectator, moment, title === 'reveal');
        await page.screenshot({ path: `${FOLDER}/${id}-${title}-${screen}.png` });
      }
    }
  });
}

test('index', async () => {
  const sheets = Object.keys(SCREENS).flatMap((screen) =>
    MOMENTS.filter((moment) => moment !== 'start' || screen === 'phone').map((moment) => {
      const pictures = games.map(
        ({ id }) => `<img alt="${id}" src="${id}-${moment}-${screen}.png" width="360">`,
      );
      return `<h2>${screen}, ${moment}</h2>${pictures.join('\n')}`;
    }),
  );
  await mkdir(FOLDER, { recursive: true });
  await writeFile(
    `${FOLDER}/index.html`,
    `<!doctype html><title>Boards</title><style>:checked ~ img { filter: grayscale() }</style>
<input type="checkbox" id="grey"><label for="grey">Greyscale</label>${sheets.join('\n')}`,
  );
});
