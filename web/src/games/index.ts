// Finds each game's folder by its id. A board is fetched only when its game is played.
import type { Component } from 'svelte';
import type { GameTypes } from '../api/notation';
import type { BoardProps } from '../kit';
import { wordsLoaded } from '../wording';

type Board = Component<BoardProps<GameTypes>>;

// The example game is only for docs/adding-a-game.md, so it is left out of the build.
const boards = import.meta.glob<Board>(['./*/Board.svelte', '!./example-game/*'], { import: 'default' });
const covers = import.meta.glob<string>(['./*/cover.svg', '!./example-game/*'], {
  import: 'default',
  query: '?url',
  eager: true,
});

export async function board(id: string): Promise<Board | undefined> {
  const loaded = await boards[`./${id}/Board.svelte`]?.();
  await wordsLoaded();
  return loaded;
}

export const cover = (id: string): string | undefined => covers[`./${id}/cover.svg`];

/** The board of every game that a host has invented. Such a game has no cover of its own. */
export const OWN_GAME = 'own-game';
