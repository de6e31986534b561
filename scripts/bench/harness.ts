import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createCluster } from '../postgres-cluster';
import { withServerProcess, type ServerProcess } from '../server-process';

const METRICS_TOKEN = 'metrics-of-the-benchmark';

export async function withFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-bench-'));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** A server with the default settings, but for the rate limit, on a new SQLite file unless told otherwise. */
export function withServer<Result>(
  work: (server: ServerProcess, folder: string) => Promise<Result>,
  settings: Record<string, string> = {},
): Promise<Result> {
  return withFolder((folder) =>
    withServerProcess({ METRICS_TOKEN, ...settings }, folder, { keepLog: false }, (server) => work(server, folder)),
  );
}

export async function withPostgres<Result>(work: (url: string) => Promise<Result>): Promise<Result> {
  const cluster = await createCluster();
  return work(cluster.url).finally(() => cluster.remove());
}

export async function readGauge(url: string, name: string): Promise<number> {
  const metrics = await (
    await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${METRICS_TOKEN}` } })
  ).text();
  return Number(new RegExp(`^${name} (.+)$`, 'm').exec(metrics)?.[1]);
}
