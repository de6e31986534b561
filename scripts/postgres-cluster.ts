import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from './free-port';

const DEBIAN_FOLDER = '/usr/lib/postgresql';

/** A throwaway PostgreSQL server on loopback. Its commits are durable, as a real one's are. */
export interface Cluster {
  url: string;
  start(): void;
  /** `immediate` is a crash: the next start recovers from the log. */
  stop(mode: 'fast' | 'immediate'): void;
  /** Happens by itself when this process ends. */
  remove: () => void;
}

/** Debian keeps the server's programs off the PATH. */
function program(name: string): string {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER).sort((a, b) => Number(b) - Number(a)) : [];
  return versions.map((version) => join(DEBIAN_FOLDER, version, 'bin', name)).find((path) => existsSync(path)) ?? name;
}

/** PostgreSQL refuses to run as root. */
function account(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

export async function createCluster(): Promise<Cluster> {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-postgres-'));
  const user = account();
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (name: string, ...args: string[]) => {
    execFileSync(program(name), ['--pgdata', 'data', ...args], {
      ...user,
      cwd: folder,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  };

  const port = await freePort();
  const options = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`;
  const cluster: Cluster = {
    url: `postgresql://parlour@127.0.0.1:${port}/postgres`,
    start: () => run('pg_ctl', 'start', '--wait', '--log', 'log', '--options', options),
    stop: (mode) => run('pg_ctl', 'stop', '--wait', '--mode', mode),
    remove() {
      process.off('exit', cluster.remove);
      if (existsSync(join(folder, 'data', 'postmaster.pid'))) cluster.stop('immediate');
      rmSync(folder, { recursive: true });
    },
  };
  process.on('exit', cluster.remove);
  run('initdb', '--username', 'parlour', '--auth', 'trust', '--encoding', 'UTF8', '--locale', 'C', '--no-sync');
  cluster.start();
  return cluster;
}
