// What the tests need of a browser that Playwright cannot drive.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';

export interface Engine {
  open(url: string): Promise<void>;
  /** Gives the value of an expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  /** Presses the mouse at a point of the window. */
  click(x: number, y: number): Promise<void>;
  close(): Promise<void>;
}

/** For a program that cannot choose its own port and say which. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Starts a program in a process group of its own, so that `stop` also ends what it has started. */
export async function start(program: string, words: string[], env: Record<string, string> = {}) {
  const child = spawn(program, words, { env: { ...process.env, ...env }, detached: true, stdio: 'ignore' });
  await once(child, 'spawn');
  return child;
}

export async function stop(child: ChildProcess) {
  if (!child.pid || child.exitCode !== null) return;
  process.kill(-child.pid);
  await once(child, 'exit');
}
