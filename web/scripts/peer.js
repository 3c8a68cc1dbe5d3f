// Black and White on boardgame.io, kept in memory, for `cargo xtask bench`. It listens on loopback only.
// The argument is the folder in which boardgame.io is installed.
import { createRequire } from 'node:module';
import { join } from 'node:path';

const need = createRequire(join(process.argv[2], 'peer.js'));
const { INVALID_MOVE } = need('boardgame.io/core');
const { Server } = need('boardgame.io/server');

/**
 * @typedef {{ racks: number[][], points: number[], colours: number[], lead: number | null, turn: number }} State
 * @typedef {{ G: State, playerID: string }} Context
 */

/**
 * @param {Context} context
 * @param {number} tile
 */
function lay({ G, playerID }, tile) {
  const seat = Number(playerID);
  if (!G.racks[seat].includes(tile)) return INVALID_MOVE;
  G.racks[seat] = G.racks[seat].filter((held) => held !== tile);
  G.colours.push(tile % 2);
  const { lead } = G;
  G.lead = lead === null ? tile : null;
  G.turn = lead !== null && tile > lead ? seat : 1 - seat;
  if (lead !== null && lead !== tile) G.points[G.turn] += 1;
}

/** @param {Context} context */
const next = ({ G }) => G.turn;
const rack = () => [...Array(9).keys()];
const tiles = {
  name: 'tiles',
  disableUndo: true,
  setup: () => ({ racks: [rack(), rack()], points: [0, 0], colours: [], lead: null, turn: 0 }),
  moves: { lay: { move: lay, client: false, redact: true } },
  turn: { minMoves: 1, maxMoves: 1, order: { first: () => 0, next } },
  /** @param {Context} context */
  playerView: ({ G, playerID }) => ({
    points: G.points,
    colours: G.colours,
    rack: G.racks[Number(playerID)],
  }),
  /** @param {Context} context */
  endIf: ({ G }) => G.racks.every(({ length }) => !length) && { points: [...G.points] },
};

const server = Server({ games: [tiles], origins: ['http://127.0.0.1'] });
const { appServer } = await server.run({ port: { host: '127.0.0.1', port: 0 } });
console.log(`http://127.0.0.1:${appServer.address().port}`);
