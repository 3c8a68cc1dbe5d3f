// Sets rooms up, by clicking or through the API.
import { expect, type Page } from '@playwright/test';
import type { Action, Order, Terms } from '../src/api/requests.gen';
import type { Placing, RoomView } from '../src/api/responses.gen';
import type { Visitor } from './fixtures';
import { button, gameCard } from './locators';

const HOST = 'Kim';

/** The headers with which a browser's own request uses one of its player's seats. */
export const asPlayer = (token: string) => ({ authorization: `Bearer ${token}`, 'garnet-player': '1' });

/** Starts a game against bots from the home page, and dismisses its summary. */
export async function playBots(page: Page, game: string) {
  await button(gameCard(page, game), 'Play a bot').click();
  await button(page, "Let's play").click();
}

/** Has the rooms that a page opens seat Onyx, Jade, Opal and so on, for a test that depends on a bot's character. */
export async function seatBotsInOrder(page: Page) {
  await page.route('**/api/v1/rooms', (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), draws_bots: false } }),
  );
}

/** Opens a lobby, and returns its invitation link. */
export async function invite(page: Page, game: string, name: string) {
  await button(gameCard(page, game), 'Invite').click();
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Open a room').click();
  return page.getByLabel('Invitation link').inputValue();
}

/** Opens a lobby that Kim hosts without a seat, and returns its link. */
export async function hostRoom(page: Page, game: string) {
  await button(gameCard(page, game), 'Invite').click();
  await page.getByLabel('I am the host').check();
  await page.getByLabel('Your name').fill(HOST);
  await button(page, 'Open a room').click();
  return page.getByLabel('Invitation link').inputValue();
}

export async function takeSeat(page: Page, name: string) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Take a seat').click();
  await expect(button(page, `Remove ${name}`)).toBeVisible();
}

/** Adds bots to a lobby that has none, up to the usual number of seats. */
export async function fillSeats(page: Page) {
  await button(page, 'Add a bot').click();
  await expect(button(page, /^About /)).toBeVisible();
  if (await button(page, /^Fill to/).isVisible()) await button(page, /^Fill to/).click();
  await expect(button(page, /^Fill to/)).toBeHidden();
  await expect(button(page, /^Start$/)).toBeEnabled();
}

/** Starts the match from its owner's page, the first, and dismisses everyone's summary. */
export async function start(...pages: Page[]) {
  await button(pages[0], /^Start$/).click();
  for (const page of pages) await button(page, "Let's play").click();
}

export async function resign(page: Page) {
  for (const name of ['Menu', 'Resign', 'Yes, resign']) await button(page, name).click();
}

/** Sends an action on a socket of its own, from a page's origin. Returns `ack`, or the reason for a refusal. */
export function act(page: Page, code: string, token: string | undefined, action: Action) {
  return page.evaluate(
    ([code, token, action]) =>
      new Promise((answered) => {
        const socket = new WebSocket(`ws://${location.host}/api/v1/rooms/${code}/socket`);
        const id = crypto.randomUUID().slice(0, 8);
        socket.onopen = () => {
          socket.send(JSON.stringify({ type: 'hello', token }));
          socket.send(JSON.stringify({ type: 'act', id, action }));
        };
        socket.onmessage = ({ data }) => {
          const message = JSON.parse(data);
          if (message.type === 'update') return;
          socket.close();
          answered(message.reason ?? message.type);
        };
      }),
    [code, token, action] as const,
  );
}

/**
 * A hosted match that has begun, set up through the API, for a test that is about one moment in the middle of a match.
 * Only the seats that the test visits get a page.
 */
export class HostedRoom {
  private constructor(
    /** The host's page. */
    readonly host: Page,
    private readonly visitor: Visitor,
    private readonly code: string,
    private readonly game: string,
    private readonly tokens: Map<string, string>,
  ) {}

  static async start(visitor: Visitor, game: string, names: string[], terms: Terms = {}, bots = 0) {
    const host = await visitor();
    const post = async (path: string, data: object) => {
      const response = await host.request.post(new URL(`/api/v1/rooms${path}`, host.url()).href, { data });
      await expect(response).toBeOK();
      return response.json();
    };
    const { code, token } = await post('', { game, name: HOST, hosting: true, terms });
    const tokens = new Map([[HOST, token]]);
    for (const name of names) tokens.set(name, (await post(`/${code}/join`, { name })).token);
    const room = new HostedRoom(host, visitor, code, game, tokens);
    const seats = names.length + bots;
    if (bots) await room.#act(HOST, { type: 'lobby', change: { type: 'fill', seats, bot: 'casual' } });
    await room.#act(HOST, { type: 'lobby', change: { type: 'start' } });
    for (const name of names) await room.#act(name, { type: 'begin' });
    await room.#enter(host, HOST);
    return room;
  }

  /** A season of one episode, whose Main Match is a game of the host's own. Everyone has one garnet. */
  static startOwnGame(visitor: Visitor, names: string[], terms: Terms = {}, rules = 'Name a number.') {
    const plan = JSON.stringify({
      name: 'The Cup',
      seats: names.length,
      garnets: 1,
      episodes: [{ main: { game: 'lowest' }, death: { game: 'black-and-white' } }],
      own: { lowest: { name: 'Lowest Number', rules } },
    });
    return HostedRoom.start(visitor, 'custom', names, { ...terms, options: { plan } });
  }

  get link() {
    return new URL(`/r/${this.code}`, this.host.url()).href;
  }

  /** Opens a seat's page, in a browser of its own. */
  async visit(name: string) {
    const page = await this.visitor();
    await this.#enter(page, name);
    return page;
  }

  async view(name = HOST): Promise<RoomView> {
    const headers = { Authorization: `Bearer ${this.tokens.get(name)}` };
    const url = new URL(`/api/v1/rooms/${this.code}`, this.host.url()).href;
    return (await this.host.request.get(url, { headers })).json();
  }

  async move(name: string, text: string) {
    const { scene } = await this.view(name);
    await this.#act(name, { type: 'move', prompt: scene?.prompt?.id ?? 0, text });
  }

  order(order: Order) {
    return this.#act(HOST, { type: 'host', order });
  }

  async rule(text: string) {
    await this.order({ type: 'rule', prompt: await this.#hostsPrompt(), text });
  }

  async enterResult(placing: Placing) {
    const stage = (await this.view()).console?.result?.stage ?? 0;
    await this.order({ type: 'result', stage, placing });
  }

  async endPhase() {
    await this.order({ type: 'close', prompt: await this.#hostsPrompt() });
  }

  async #hostsPrompt() {
    return (await this.view()).console?.prompt ?? 0;
  }

  async #enter(page: Page, name: string) {
    const seat = { code: this.code, token: this.tokens.get(name), since: Date.now() };
    await page.evaluate(
      ([seat, game]) => {
        localStorage.setItem(`garnet.seat.${seat.code}`, JSON.stringify(seat));
        localStorage.setItem(`garnet.read.${game}`, 'yes');
      },
      [seat, this.game] as const,
    );
    await page.goto(this.link);
  }

  async #act(name: string, action: Action) {
    const answer = await act(this.host, this.code, this.tokens.get(name), action);
    expect(answer, `${name}: ${JSON.stringify(action)}`).toBe('ack');
  }
}
