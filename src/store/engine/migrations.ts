import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../common/package';

// `prisma migrate` needs an engine that it downloads when first run. Applying the files here lets the server start
// anywhere, offline too, and the folders and the ledger table stay as Prisma's own tools expect them.

export type Provider = 'sqlite' | 'postgresql';

export interface Migration {
  name: string;
  sql: string;
  checksum: string;
}

export interface AppliedMigration {
  migration_name: string;
  checksum: string;
}

export const SELECT_APPLIED = 'SELECT migration_name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL';

export function createLedger(timeType: string): string {
  return `CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id VARCHAR(36) PRIMARY KEY NOT NULL,
    checksum VARCHAR(64) NOT NULL,
    finished_at ${timeType},
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at ${timeType},
    started_at ${timeType} NOT NULL DEFAULT CURRENT_TIMESTAMP,
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  )`;
}

export function migrationsFolder(provider: Provider): string {
  return join(PACKAGE_ROOT, 'prisma', provider, 'migrations');
}

export function readMigrations(provider: Provider): Migration[] {
  const folder = migrationsFolder(provider);
  const names = readdirSync(folder).filter((name) => /^\d+_\w+$/.test(name));
  return names.sort().map((name) => {
    // A checkout on Windows may have changed the line ends, and must still open the same databases.
    const sql = readFileSync(join(folder, name, 'migration.sql'), 'utf8').replaceAll('\r\n', '\n');
    return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') };
  });
}

/** The SQL that brings a database up to date. Throws if its past is not one that this release knows. */
export function upgradeScript(known: Migration[], applied: AppliedMigration[]): string {
  for (const { migration_name: name, checksum } of applied) {
    const migration = known.find((candidate) => candidate.name === name);
    if (!migration) throw new Error(`it was written by a newer release (migration ${name}); upgrade Parlour`);
    if (migration.checksum !== checksum) throw new Error(`its migration ${name} differs from this release's`);
  }
  return known
    .filter(({ name }) => !applied.some((done) => done.migration_name === name))
    .map(
      ({ name, sql, checksum }) => `${sql}
;
        INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
        VALUES ('${randomUUID()}', '${checksum}', '${name}', CURRENT_TIMESTAMP, 1);`,
    )
    .join('\n');
}
