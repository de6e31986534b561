import assert from 'node:assert/strict';
import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../postgres-cluster';

const SERVER_LIFETIME_MS = 120_000;

/** This process's environment, less the checkout's tools that `npm run` puts on the PATH. */
export const OUTSIDE_ENVIRONMENT = {
  ...process.env,
  PATH: process.env.PATH?.split(delimiter)
    .filter((folder) => !folder.endsWith(join('node_modules', '.bin')))
    .join(delimiter),
};

/** An empty folder outside the checkout, which goes when this process ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-release-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function freeLoopbackAddress(): Promise<{ HOST: string; PORT: string }> {
  return { HOST: '127.0.0.1', PORT: String(await freePort()) };
}

/** Starts the command, does the work once it is healthy, and expects SIGTERM to end it cleanly. */
export async function whileServing<Result>(
  [program = '', ...args]: string[],
  options: SpawnOptions & { env: { HOST: string; PORT: string } },
  work: (url: string) => Promise<Result>,
): Promise<Result> {
  const url = `http://${options.env.HOST}:${options.env.PORT}`;
  const isHealthy = async () => (await fetch(`${url}/health`).catch(() => null))?.ok;
  const server = spawn(program, args, {
    ...options,
    stdio: ['ignore', 'ignore', 'inherit'],
    timeout: SERVER_LIFETIME_MS,
    killSignal: 'SIGKILL',
  });
  await once(server, 'spawn');
  const exited = once(server, 'exit');
  try {
    while (!(await isHealthy())) {
      assert.equal(server.exitCode ?? server.signalCode, null, 'The server ended before it was ready.');
      await sleep(100);
    }
    const result = await work(url);
    server.kill('SIGTERM');
    const [code] = (await exited) as [number | null];
    // Windows has no SIGTERM: there, kill() ends a process at once.
    if (process.platform !== 'win32') assert.equal(code, 0, 'The server did not end cleanly on SIGTERM.');
    return result;
  } finally {
    server.kill('SIGKILL');
  }
}
