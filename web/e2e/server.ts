// A real server on a free port, with data of its own.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { GARNET } from './binary';

/** With one seed, the nth room that a server opens has the same deal in every run. Only a debug build takes it. */
export const SEED = process.env.GARNET_TEST_SEED || '1';

export interface ServerOptions {
  /** The length of bots' pauses and of reveals, in percent of the usual. */
  pace: number;
  /** More flags for `garnet serve`. */
  flags?: string[];
}

export class Server {
  url = 'http://127.0.0.1:0';
  #process?: ChildProcess;

  constructor(
    private readonly data: string,
    private readonly options: ServerOptions,
  ) {}

  /** After a `kill`, it starts again at the same address and with the same data. */
  async start() {
    const { pace, flags = [] } = this.options;
    const address = new URL(this.url).host;
    const words = ['serve', '--listen', address, '--data', this.data, '--pace', String(pace), ...flags];
    const child = spawn(GARNET, words, { env: { ...process.env, GARNET_TEST_SEED: SEED } });
    this.#process = child;
    const log = text(child.stderr);
    for await (const line of createInterface(child.stdout)) {
      this.url = line.slice(line.indexOf('http:'));
      return;
    }
    throw new Error(`The server did not start:\n${await log}`);
  }

  async kill() {
    if (this.#process?.kill('SIGKILL')) await once(this.#process, 'exit');
  }
}

/** Keeps a server for as long as `use` runs. */
export async function withServer(options: ServerOptions, use: (server: Server) => Promise<void>) {
  const data = await mkdtemp(join(tmpdir(), 'garnet-'));
  const server = new Server(data, options);
  await server.start();
  await use(server);
  await server.kill();
  await rm(data, { recursive: true });
}
