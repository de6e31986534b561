import { spawn, type ChildProcess } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { PACKAGE_ROOT } from '../src/common/package';

const MAIN = join(PACKAGE_ROOT, 'dist', 'main.js');
/** Long enough for the upgrade of a large database. */
const START_TIMEOUT_MS = 120_000;
const STOP_TIMEOUT_MS = 30_000;

/** The only environment variables that the server gets. */
type Settings = Record<string, string | undefined>;

interface LaunchOptions {
  /** Starts a server some other way than from this checkout's build. */
  command?: string[];
  /** Whether `lines` goes on growing once the server is ready. */
  keepLog?: boolean;
}

/** A server that runs in a process of its own. */
export interface ServerProcess {
  url: string;
  pid: number;
  /** What it has written to stdout and stderr so far. */
  lines: string[];
  isRunning(): boolean;
  /** Sends the signal at once. Gives the exit code, or null if the process died of a signal. */
  kill(signal: NodeJS.Signals): Promise<number | null>;
}

const running = new Set<ChildProcess>();
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')));

function builtServer(): string[] {
  if (!existsSync(MAIN)) throw new Error('dist/main.js is missing. Run npm run build first.');
  return [process.execPath, MAIN];
}

/** Starts a server on a free loopback port, and waits until it is ready. */
export function startServerProcess(
  settings: Settings,
  folder: string,
  { command: [program = '', ...args] = builtServer(), keepLog = true }: LaunchOptions = {},
): Promise<ServerProcess> {
  const env = { HOST: '127.0.0.1', PORT: '0', RATE_LIMIT: '0', ...settings };
  const child = spawn(program, args, { env, cwd: folder, stdio: ['ignore', 'pipe', 'pipe'] });
  running.add(child);
  const lines: string[] = [];
  const readLines = (input: Readable) => createInterface({ input }).on('line', (line) => lines.push(line));
  const log = readLines(child.stdout);
  readLines(child.stderr);
  const closed = new Promise<number | null>((resolve) => child.once('close', resolve));
  const kill = (signal: NodeJS.Signals) => {
    child.kill(signal);
    return closed;
  };

  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => void kill('SIGKILL'), START_TIMEOUT_MS);
    const lookForReadyLine = () => {
      const url = lines.map((line) => /"url":"(http:[^"]+)"/.exec(line)?.[1]).find(Boolean);
      if (url === undefined || child.pid === undefined) return;
      clearTimeout(timer);
      child.stdout.off('data', lookForReadyLine);
      if (!keepLog) {
        log.close();
        child.stdout.resume();
      }
      resolve({ url, pid: child.pid, lines, isRunning: () => running.has(child), kill });
    };
    child.stdout.on('data', lookForReadyLine);
    child.once('error', reject).once('close', () => {
      clearTimeout(timer);
      running.delete(child);
      reject(new Error(`The server did not get ready:\n${lines.join('\n')}`));
    });
  });
}

/** Starts a server, does the work, and throws unless SIGTERM then ends it cleanly. */
export async function withServerProcess<Result>(
  settings: Settings,
  folder: string,
  options: LaunchOptions,
  work: (server: ServerProcess) => Promise<Result>,
): Promise<Result> {
  const server = await startServerProcess(settings, folder, options);
  let result: Result;
  let code: number | null;
  try {
    result = await work(server);
  } finally {
    const timer = setTimeout(() => void server.kill('SIGKILL'), STOP_TIMEOUT_MS);
    code = await server.kill('SIGTERM');
    clearTimeout(timer);
  }
  // Windows has no SIGTERM: there, kill() ends a process at once.
  if (code !== 0 && process.platform !== 'win32') throw new Error('The server did not end cleanly on SIGTERM.');
  return result;
}
