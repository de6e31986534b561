// Prints the SQL that makes prisma/schema.prisma from nothing. Usage: tsx scripts/schema-sql.ts <provider>
import { readFileSync } from 'node:fs';
import type { Provider } from '../src/store/engine/migrations';
import { schemaDiff } from './schema-diff';
import { inPackage } from './tools';

const schema = readFileSync(inPackage('prisma/schema.prisma'), 'utf8');
void schemaDiff(process.argv[2] as Provider, null, schema).then(console.log);
