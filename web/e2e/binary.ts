// The `garnet` binary under test.
import { execFileSync } from 'node:child_process';

export const GARNET = process.env.GARNET_BINARY ?? '../target/debug/garnet';

/** Runs a command to its end, and returns what it printed. Any status but 0 throws. */
export const garnet = (...words: string[]) => execFileSync(GARNET, words, { encoding: 'utf8' });

const catalogue: { id: string; name: string; variants: string[]; stakes: string }[] = JSON.parse(
  garnet('games', '--json'),
);

export const games = catalogue.filter(({ stakes }) => stakes !== 'season');
