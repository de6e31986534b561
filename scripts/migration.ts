// Writes a migration for the uncommitted changes to prisma/schema.prisma. Usage: npm run migration -- <name>
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { migrationsFolder, readMigrations } from '../src/store/engine/migrations';
import { PROVIDERS } from './providers';
import { schemaDiff } from './schema-diff';
import { inPackage } from './tools';

const SCHEMA = 'prisma/schema.prisma';

async function writeMigration(name = ''): Promise<void> {
  if (!/^\w+$/.test(name))
    throw new Error('Name the migration with letters, digits and _: npm run migration -- add_avatars');
  for (const provider of PROVIDERS) {
    const number = readMigrations(provider).length + 1;
    const committed = number === 1 ? null : execFileSync('git', ['show', `HEAD:${SCHEMA}`], { encoding: 'utf8' });
    const sql = await schemaDiff(provider, committed, readFileSync(inPackage(SCHEMA), 'utf8'));
    const folder = join(migrationsFolder(provider), `${String(number).padStart(4, '0')}_${name}`);
    mkdirSync(folder);
    writeFileSync(join(folder, 'migration.sql'), sql);
    console.log(`Wrote ${folder}`);
  }
}

void writeMigration(process.argv[2]);
