// Asks the binary for the verbs of the games' moves and facts, and of the moves that every game has.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';

/** @typedef {import('../src/api/responses.gen').Blank} Blank */
/** @typedef {import('../src/api/responses.gen').Listing} Listing */
/** @typedef {{ usage: string, blanks: Blank[] }} VerbShape */

/**
 * The catalogue's listings. Only a server gives them whole, so one runs on loopback for a moment.
 * @param {string} garnet The binary's path.
 * @returns {Promise<Listing[]>}
 */
export async function listings(garnet) {
  const data = await mkdtemp(join(tmpdir(), 'garnet-'));
  const flags = ['--listen', '127.0.0.1:0', '--data', data];
  const server = spawn(garnet, ['serve', ...flags], { stdio: ['ignore', 'pipe', 'pipe'] });
  const log = text(server.stderr);
  const exited = once(server, 'exit');
  try {
    for await (const line of createInterface(server.stdout)) {
      const address = /http:\S+/.exec(line)?.[0];
      if (address) return await (await fetch(new URL('/api/v1/games', address))).json();
    }
    throw new Error(`The server stopped before it gave its address. ${await log}`);
  } finally {
    server.kill();
    await exited;
    await rm(data, { recursive: true });
  }
}

/** The sections of a rule page that are the same for every game. */
const COMMON_SECTIONS = ['Moves in every game', 'Moves by the day'];

/** @type {Blank['holds']} */
const NUMBER = { type: 'number', low: 0, high: Infinity };
/** @type {Blank} */
const TEXT = { holds: { type: 'text' }, is_several: false };

/**
 * What the common moves' slots hold, which a rule page does not say.
 * @type {Partial<Record<string, Blank>>}
 */
const COMMON_SLOTS = {
  SEAT: { holds: { type: 'seat' }, is_several: false },
  GARNETS: { holds: NUMBER, is_several: false },
  NUMBER: { holds: NUMBER, is_several: false },
  HOURS: { holds: NUMBER, is_several: true },
  TERM: TEXT,
  FACT: TEXT,
  MOVE: TEXT,
};

/**
 * The moves that every game has. No listing holds them, but every rule page does.
 * @param {string} garnet The binary's path.
 * @param {string} game Any game's id.
 * @returns {VerbShape[]}
 */
export function commonVerbs(garnet, game) {
  const sections = execFileSync(garnet, ['rules', game], { encoding: 'utf8' }).split('\n## ');
  return COMMON_SECTIONS.flatMap((title) => {
    const section = sections.find((each) => each.startsWith(`${title}\n`));
    if (!section) throw new Error(`The rule page of ${game} has no section "${title}".`);
    const usages = [...section.matchAll(/^- `(.+?)`/gm)].map(([, usage]) => usage);
    return usages.map((usage) => ({ usage, blanks: slotsOf(usage).map(commonBlank) }));
  });
}

/** @param {string} name */
function commonBlank(name) {
  const blank = COMMON_SLOTS[name];
  if (!blank) throw new Error(`Say what the slot ${name} holds, in COMMON_SLOTS in scripts/verbs.js.`);
  return blank;
}

/**
 * The names of a verb's slots, which are the words in capitals.
 * @param {string} usage
 * @returns {string[]}
 */
const slotsOf = (usage) => usage.match(/\b[A-Z]{2,}\b/g) ?? [];
