import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import Sqlite from 'better-sqlite3';

/** The driver calls this only if it was compiled with the headers of Node 24.19 or later, and some Nodes then abort. */
const CLEANUP_CALL = 'RemoveEnvironmentCleanupHook';
/** Makes statements, and enough garbage for them to be collected. */
const TRIAL = `
  const database = new (require(process.argv[1]))(':memory:');
  for (let count = 0; count < 2000; count++) globalThis.garbage = [database.prepare('SELECT 1'), Array(1000)];`;

/** Never let go of: collecting it could set off the crash that is being checked for. */
const kept: { database?: Sqlite.Database } = {};

export function checkSqliteDriver(): void {
  const project = resolve(require.resolve('better-sqlite3/package.json'), '../../..');
  const rebuild = `"npm rebuild better-sqlite3 --ignore-scripts=false" in ${project}`;
  try {
    kept.database ??= new Sqlite(':memory:').close();
  } catch (cause) {
    // The driver loads its binary on first use, and then fails with a list of paths that helps nobody.
    throw new Error(
      `the SQLite driver's binary is missing, or was built for another Node or system. To get it, run ${rebuild}. ` +
        'With npm 12 or later, first make sure that the package.json there has "allowScripts": { "better-sqlite3": true }.',
      { cause },
    );
  }
  if (abortsNode()) {
    throw new Error(
      `the SQLite driver, as it was compiled here, would crash Node ${process.versions.node} during play ` +
        `(https://github.com/nodejs/node/issues/65446). Switch to Node 22, 24.18 or the latest 26, and run ${rebuild}.`,
    );
  }
}

/** Versions cannot tell: it depends on both the Node that compiled the driver and the one that runs it. */
function abortsNode(): boolean {
  const binary = Object.keys(require.cache).find((path) => path.endsWith('better_sqlite3.node'));
  if (!binary || !readFileSync(binary).includes(CLEANUP_CALL)) return false;
  const trial = spawnSync(
    process.execPath,
    ['--max-semi-space-size=1', '--eval', TRIAL, require.resolve('better-sqlite3')],
    // A host app's options might load its own code, or wait for a debugger.
    { env: { ...process.env, NODE_OPTIONS: '' } },
  );
  return trial.status !== 0 && String(trial.stderr).includes(CLEANUP_CALL);
}
