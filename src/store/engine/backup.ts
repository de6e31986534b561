import { randomUUID } from 'node:crypto';
import { closeSync, existsSync, fsyncSync, linkSync, lstatSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Sqlite from 'better-sqlite3';
import { checkSqliteDriver } from './sqlite-driver';
import { isSqliteUrl, sqlitePath } from './sqlite-url';

/** Copies a SQLite database, which may be in use, to a new file. The file gets its name only once it is whole. */
export function backUpSqlite(
  url: string,
  file: string,
  warn: (warning: string) => void,
): { source: string; target: string } {
  if (!isSqliteUrl(url)) {
    throw new Error('this command is for SQLite. For PostgreSQL, run: pg_dump --format=custom --file=<file> <url>');
  }
  checkSqliteDriver();
  const [source, target] = [sqlitePath(url, warn), resolve(file)];
  if (!existsSync(source)) throw new Error(`there is no database at ${source} (DATABASE_URL)`);
  if (!existsSync(dirname(target))) throw new Error(`there is no folder ${dirname(target)}`);
  // SQLite would apply an old WAL or journal to the new file.
  for (const suffix of ['', '-wal', '-journal']) refuseIfTaken(target + suffix);

  const partial = `${target}.${randomUUID().slice(0, 8)}.partial`;
  // Only its owner may read it: it holds every game's secrets.
  const descriptor = openSync(partial, 'wx', 0o600);
  try {
    try {
      copy(source, partial);
      checkIntegrity(partial);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    publish(partial, target);
  } finally {
    for (const suffix of ['', '-journal']) rmSync(partial + suffix, { force: true });
  }
  return { source, target };
}

function refuseIfTaken(path: string): void {
  if (lstatSync(path, { throwIfNoEntry: false })) throw new Error(`${path} already exists; choose another name`);
}

/** SQLite's backup API starts again whenever somebody writes. `VACUUM INTO` reads one snapshot. */
function copy(source: string, target: string): void {
  const database = new Sqlite(source, { readonly: true, fileMustExist: true });
  try {
    const games = database.prepare("SELECT 1 FROM sqlite_master WHERE name = 'Game'").get();
    if (!games) throw new Error(`${source} is not a Parlour database (DATABASE_URL)`);
    database.prepare('VACUUM INTO ?').run(target);
  } finally {
    database.close();
  }
}

function checkIntegrity(path: string): void {
  const database = new Sqlite(path, { readonly: true });
  try {
    const verdict = database.pragma('integrity_check(1)', { simple: true });
    if (verdict !== 'ok') throw new Error(`the copy is damaged: ${String(verdict)}`);
  } finally {
    database.close();
  }
}

/** A link, unlike a rename, cannot replace a file that has appeared in the meantime. */
function publish(partial: string, target: string): void {
  try {
    linkSync(partial, target);
  } catch {
    refuseIfTaken(target);
    // Some disks, such as FAT ones, have no links.
    renameSync(partial, target);
  }
}
