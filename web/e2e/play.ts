// Plays by clicking. A move counts once the server has acknowledged it.
import { existsSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { endPair } from './clicks';
import { board, button, result } from './locators';
import { pickAndConfirm, tryClick, type Mover } from './movers';
import type { Turn } from './probe';
import { expectInReach } from './reach';

/** How many times in a row a mover may be called without sending a move. */
const MOST_STEPS = 20;

async function moverOf(game: string): Promise<Mover> {
  const own = new URL(`../src/games/${game}/mover.e2e.ts`, import.meta.url);
  return existsSync(own) ? (await import(own.href)).move : pickAndConfirm;
}

async function takeStep(page: Page, { game, status, isChoosingWhoStarts }: Turn) {
  await endPair(page);
  if (status === 'Briefing' || status === 'Recap') return button(page.locator('.status'), 'Go on').click();
  if (isChoosingWhoStarts) return void (await tryClick(board(page), /starts?$/));
  const move = await moverOf(game);
  await move(board(page));
}

/** Clicks until the page sends a move, and returns the server's answers. One click can send several. */
async function attemptMove(page: Page, turn: Turn) {
  for (let step = 0; step < MOST_STEPS; step++) {
    // Any other tab of the player's shows the same prompt, perhaps in another language.
    await Promise.all(page.context().pages().map(expectInReach));
    await takeStep(page, turn);
    const answers = await page.evaluate(() => window.probe.takeAnswers());
    if (answers.length) return answers;
  }
  const shown = await board(page).ariaSnapshot();
  throw new Error(
    `No click makes a move in ${turn.game}. The page says "${turn.status}", and the mover has sent nothing in ` +
      `${MOST_STEPS} tries. The board:\n${shown}`,
  );
}

interface Limits {
  /** The most moves to make. */
  moves?: number;
  /** Words on the page at which to stop. */
  stopAt?: string;
}

/**
 * Plays until a limit is met or the match finishes, and returns the moves that the server acknowledged. A refused move
 * fails the test, unless it came too late. So does a prompt whose instruction or controls are out of reach.
 */
export async function play(page: Page, { moves = Infinity, stopAt }: Limits) {
  // Moves from a test's earlier clicks do not count.
  await page.evaluate(() => window.probe.takeAnswers());
  const acknowledged: string[] = [];
  while (acknowledged.length < moves) {
    const turn = await page.evaluate((stopAt) => window.probe.nextTurn(stopAt), stopAt);
    if (!turn) break;
    for (const answer of await attemptMove(page, turn)) {
      if (answer.refusal === null) {
        acknowledged.push(answer.text);
      } else if (!answer.wasOvertaken) {
        throw new Error(`The server refused "${answer.text}" in ${turn.game}: ${answer.refusal}`);
      }
    }
  }
  return acknowledged;
}

/** Makes exactly this many moves. */
export async function playMoves(page: Page, moves: number) {
  const acknowledged = await play(page, { moves });
  expect(acknowledged, 'the moves made before the match finished').toHaveLength(moves);
}

/** Plays until the result shows, and returns the moves that the server acknowledged. */
export async function playOut(page: Page) {
  const acknowledged = await play(page, {});
  await expect(result(page)).not.toContainText(/forfeit|resignation/);
  return acknowledged;
}
