// The thread that holds SQLite's writing connection, and so waits for its lock and for the disk.
import { parentPort, workerData } from 'node:worker_threads';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import type { Adapter } from './adapter';
import { whenUnlocked } from './sqlite-lock';
import { ScriptRunner } from './sqlite-script';
import type { Answer, Request } from './sqlite-writer';

let opening: Promise<Adapter> | undefined;
let scripts: ScriptRunner | undefined;
let last = Promise.resolve();

parentPort?.on('message', (request: Request) => {
  last = last.then(async () => parentPort?.postMessage(await answer(request)));
});

async function answer(request: Request): Promise<Answer> {
  try {
    return { result: await perform(request) };
  } catch (error) {
    const { name, message, code, cause } = error as NodeJS.ErrnoException;
    return { failure: { name, message, code, cause } };
  }
}

function open(): Promise<Adapter> {
  // SQLite's own waiting for a lock sleeps ever longer, and would seldom get a turn beside a busy server.
  return new PrismaBetterSqlite3({ url: `file:${String(workerData)}`, fileMustExist: true, timeout: 0 }).connect();
}

async function perform(request: Request): Promise<unknown> {
  if (request.method === 'dispose') return (await opening)?.dispose();
  const adapter = await (opening ??= open());
  if (request.method === 'commitScript') return (scripts ??= new ScriptRunner(adapter)).commit(request.script);
  return whenUnlocked<unknown>(() => adapter[request.method](request.query));
}
