import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import type { RoomView, Scene } from '../src/api/responses.gen';
import { bedFor, stingBetween } from '../src/sound/cues';
import { BEDS, STINGS } from '../src/sound/music';
import type { Note, play } from '../src/sound/synthesiser';
import { test } from './fixtures';
import { button, result } from './locators';
import { HostedRoom, invite, playBots } from './rooms';

declare const synthesiser: { play: typeof play };
/** What `listen` records: whether each context was made in a tap, and each oscillator's frequency. */
declare const heard: { contexts: boolean[]; frequencies: number[] };

async function loadSynthesiser(page: Page) {
  const entry = join(import.meta.dirname, '../src/sound/synthesiser.ts');
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, name: 'synthesiser', formats: ['iife'] } },
  })) as Rolldown.RolldownOutput[];
  await page.addScriptTag({ content: output[0].code });
}

/** Renders notes offline. Its levels are in decibels from full scale, of the whole and of what lies above a pitch. */
const levelsOf = (page: Page, notes: Note[]) =>
  page.evaluate(async (notes) => {
    const RATE = 22_050;
    const seconds = Math.max(...notes.map((note) => note.at + note.seconds));
    async function above(frequency: number) {
      const context = new OfflineAudioContext(1, Math.ceil(seconds * RATE), RATE);
      const filter = new BiquadFilterNode(context, { type: 'highpass', frequency, Q: -3 });
      filter.connect(context.destination);
      synthesiser.play(notes, filter, 0);
      const samples = (await context.startRendering()).getChannelData(0);
      const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
      const power = samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length;
      return { peak: 20 * Math.log10(peak), mean: 10 * Math.log10(power) };
    }
    return { whole: await above(0), onPhone: await above(300), shrill: await above(4000) };
  }, notes);

test('every piece leaves headroom, carries on a phone and is not shrill, and beds are quiet', async ({
  page,
}) => {
  await loadSynthesiser(page);
  const beds = Object.entries(BEDS).map(([name, { bar, barSeconds }]) => {
    const bars = Array.from({ length: 8 }, (_, index) =>
      bar(index).map((note) => ({ ...note, at: note.at + index * barSeconds })),
    );
    return [name, bars.flat()] as const;
  });
  for (const [name, notes] of [...Object.entries(STINGS), ...beds]) {
    const { whole, onPhone, shrill } = await levelsOf(page, notes);
    expect.soft(whole.peak, name).toBeLessThan(name in BEDS ? -15 : -6);
    expect.soft(whole.mean, name).toBeGreaterThan(-40);
    expect.soft(onPhone.mean - whole.mean, name).toBeGreaterThan(-8);
    expect.soft(shrill.mean - whole.mean, name).toBeLessThan(-20);
  }
});

test('each moment has its music', () => {
  const scene = (changes: object) =>
    ({ you: 0, stage: 1, awaited: [], verdict: null, ...changes }) as unknown as Scene;
  const contacts = (betrayals: number) => ({ deals: { contacts: [{ betrayals }] } });
  const verdict = { winners: [1], losers: [2] };
  const quiet = scene(contacts(1));
  for (const [changes, sting] of [
    [contacts(1), undefined],
    [contacts(2), 'betrayal'],
    [{ awaited: [0] }, 'turn'],
    [{ awaited: [1] }, undefined],
    [{ stage: 2 }, 'next'],
    [{ verdict, you: 1 }, 'win'],
    [{ verdict, you: 2 }, 'elimination'],
    [{ verdict, you: null }, 'win'],
    [{ verdict, programme: { act: 'death-match' } }, 'elimination'],
  ] as const) {
    expect(stingBetween(quiet, scene(changes)), JSON.stringify(changes)).toBe(sting);
    expect(stingBetween(scene(changes), scene(changes))).toBeUndefined();
  }

  const room = (changes: object, is_paused = false) =>
    ({ status: 'playing', is_paused, scene: scene(changes) }) as RoomView;
  const talk = { clock: { kind: 'talk' } };
  expect(bedFor(room({}), false)).toBeUndefined();
  expect(bedFor(room(talk), false)).toBe('talk');
  expect(bedFor(room(talk), true)).toBe('tension');
  expect(bedFor(room(talk, true), true)).toBeUndefined();
  expect(bedFor(room({ programme: { act: 'ceremony' } }), false)).toBe('tension');
});

function listen() {
  const record: typeof heard = { contexts: [], frequencies: [] };
  Object.assign(window, { heard: record });
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      record.contexts.push(['click', 'change'].includes(window.event?.type ?? ''));
    }
  };
  window.OscillatorNode = class extends OscillatorNode {
    start(when?: number) {
      record.frequencies.push(this.frequency.value);
      super.start(when);
    }
  };
}

/** Waits until all of these notes have been played. A pad is up to a tenth of a semitone off its pitch. */
const expectToHear = (page: Page, notes: Note[]) =>
  expect
    .poll(async () =>
      (await page.evaluate(() => heard.frequencies)).map((hertz) =>
        Math.round(69 + 12 * Math.log2(hertz / 440)),
      ),
    )
    .toEqual(expect.arrayContaining(notes.map(({ pitch }) => pitch)));

test('a match is silent until sound is asked for, and a reload waits for a tap', async ({ visitor }) => {
  const fetched: string[] = [];
  const page = await visitor(undefined, (page) =>
    page.on('request', (request) => fetched.push(request.url())),
  );
  await page.addInitScript(listen);
  await page.reload();
  await playBots(page, 'Black and White');
  await button(page, 'Menu').click();
  expect(await page.evaluate(() => heard.contexts)).toEqual([]);
  expect(fetched.join()).not.toContain('soundtrack');
  await page.getByLabel('Music and sound').check();
  await expectToHear(page, STINGS.next);
  expect(fetched.join()).toContain('soundtrack');
  expect(await page.evaluate(() => heard.contexts)).toEqual([true]);

  await page.reload();
  await expect(button(page, 'Menu')).toBeVisible();
  expect(await page.evaluate(() => heard.contexts)).toEqual([]);
  await button(page, 'Menu').click();
  await expectToHear(page, STINGS.next);
  for (const name of ['Resign', 'Yes, resign']) await button(page, name).click();
  await expect(result(page)).toBeVisible();
  await expectToHear(page, STINGS.elimination);
  expect(await page.evaluate(() => heard.contexts)).toEqual([true]);
});

test('the stage plays a bed in the lobby once it is asked to', async ({ visitor }) => {
  const link = await invite(await visitor(), 'Black and White', 'Ann');
  const stage = await visitor();
  await stage.addInitScript(listen);
  await stage.goto(`${link}/stage`);
  await button(stage, 'Sound').click();
  await expectToHear(stage, [...BEDS.talk.bar(0), ...BEDS.talk.bar(1)]);
  expect(await stage.evaluate(() => heard.contexts)).toEqual([true]);
});

test('a clock that runs low brings the pulse', async ({ visitor }) => {
  const room = await HostedRoom.start(visitor, 'black-and-white', ['Ann', 'Bo'], { tempo: 'evening' });
  const page = await room.visit('Ann');
  await page.addInitScript(listen);
  await page.clock.install();
  await page.reload();
  await button(page, 'Menu').click();
  await page.getByLabel('Music and sound').check();
  await expectToHear(page, STINGS.next);
  await page.evaluate(() => (heard.frequencies.length = 0));
  await page.clock.runFor((await room.view()).countdown?.length ?? 0);
  await expectToHear(page, [...BEDS.tension.bar(0), ...STINGS.tick]);
});
