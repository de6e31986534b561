import { resolve } from 'node:path';
import Sqlite from 'better-sqlite3';

/** The driver loads its binary on first use, and then fails with a list of paths that helps nobody. */
export function checkSqliteDriver(): void {
  try {
    new Sqlite(':memory:').close();
  } catch (cause) {
    const project = resolve(require.resolve('better-sqlite3/package.json'), '../../..');
    throw new Error(
      "the SQLite driver's binary is missing, or was built for another Node or system. To get it, run " +
        `"npm rebuild better-sqlite3 --ignore-scripts=false" in ${project}. With npm 12 or later, first make sure ` +
        'that the package.json there has "allowScripts": { "better-sqlite3": true }.',
      { cause },
    );
  }
}
