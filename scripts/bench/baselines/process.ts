import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { freePort } from '../../free-port';

export interface Baseline {
  url: string;
  stop(): void;
}

/** Runs a server of this folder in a process of its own. It is given a port, and sends a message once it listens. */
export async function startBaseline(file: string, ...args: string[]): Promise<Baseline> {
  const port = await freePort();
  const child = fork(join(__dirname, file), [String(port), ...args], { env: { NODE_ENV: 'production' } });
  await once(child, 'message', { signal: AbortSignal.timeout(30_000) });
  return { url: `http://127.0.0.1:${port}`, stop: () => child.kill('SIGKILL') };
}
