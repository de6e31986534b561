import { readFileSync } from 'node:fs';
import { ApiClient } from '../api-client';
import { withFolder } from '../scratch-folder';
import { withServerProcess, type ServerProcess } from '../server-process';
import { withConnection, type Connection } from './connection';

const METRICS_TOKEN = 'metrics-of-the-benchmark';

/** A server with the default settings, but for the rate limit, on a new SQLite file unless told otherwise. */
export function withServer<Result>(
  work: (server: ServerProcess, folder: string) => Promise<Result>,
  settings: Record<string, string> = {},
): Promise<Result> {
  return withFolder((folder) =>
    withServerProcess({ METRICS_TOKEN, ...settings }, folder, { keepLog: false }, (server) => work(server, folder)),
  );
}

/** The same, for work that needs only one connection to the server. */
export function withConnectedServer<Result>(
  settings: Record<string, string>,
  work: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  return withServer(({ url }) => withConnection(url, work), settings);
}

export async function readGauge(url: string, name: string): Promise<number> {
  const metrics = await new ApiClient(url).withToken(METRICS_TOKEN).text('GET', '/metrics');
  return Number(new RegExp(`^${name} (.+)$`, 'm').exec(metrics)?.[1]);
}

export function peakMemory({ pid }: ServerProcess): number {
  return 1024 * Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]);
}
