#!/usr/bin/env node
import { loadModule } from './app/games';
import { createLog } from './app/log';
import { startServer } from './app/server';
import { readFlags, readSettings, USAGE, type Settings } from './app/settings';
import { setV8Flags } from './app/v8-flags';
import { withContext } from './app/with-context';
import { VERSION } from './common/package';
import { counted } from './kit/details';

async function main(): Promise<void> {
  const flags = readFlags(process.argv.slice(2));
  if (flags.help || flags.version) {
    console.log(flags.help ? USAGE : VERSION);
    return;
  }

  if (flags.module) return check(flags.module, flags.seed);
  const settings = readSettings(process.env, flags);
  await (flags.backupFile ? backUp(settings, flags.backupFile) : serve(settings));
}

async function check(name: string, seed: string | undefined): Promise<void> {
  const { exported } = await withContext(`Cannot load ${name}`, () => loadModule(name));
  const { checkGame } = await import('./own-games/check.js');
  try {
    const { games, moves, unfinished } = checkGame(exported as object, { seed: seed === undefined ? seed : +seed });
    console.log(`${name}: no fault in ${counted(games, 'random game')} of ${counted(moves, 'move')} in all.`);
    if (unfinished > 0) console.log(`Random moves did not finish ${unfinished} of them, so test the ending yourself.`);
  } catch (error) {
    console.error(`${name}: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}

async function backUp({ databaseUrl }: Settings, file: string): Promise<void> {
  const { backUpSqlite } = await import('./store/engine/backup.js');
  try {
    const { source, target } = backUpSqlite(databaseUrl, file, (warning) => console.error(`parlour: ${warning}`));
    console.log(`Backed up ${source} to ${target}`);
  } catch (cause) {
    throw new Error(`No backup was made: ${(cause as Error).message}`, { cause });
  }
}

async function serve(settings: Settings): Promise<void> {
  setV8Flags();
  const log = createLog(settings.logLevel);
  const server = await startServer(settings, log);
  server.metrics.addProcessMetrics();
  log.info({ url: server.url }, `Parlour is ready at ${server.url} (docs at ${server.url}/docs)`);

  const stop = () => {
    process.off('SIGINT', stop).off('SIGTERM', stop);
    server.close().catch(fail);
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
}

function fail(error: unknown): void {
  console.error(`parlour: ${(error as Error).message.replace(/\s+/g, ' ')}`);
  process.exit(1);
}

main().catch(fail);
