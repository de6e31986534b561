import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { PrismaPg } from '@prisma/adapter-pg';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import { Pool } from 'pg';
import type { Provider } from '../src/store/engine/migrations';
import { createCluster } from './postgres-cluster';
import { schemaFor } from './providers';

// `prisma migrate` downloads a native engine. The same engine's WebAssembly build comes with npm install.

interface Engine {
  diff(params: object): Promise<{ stdout: string | null }>;
}

interface Bindings {
  __wbg_set_wasm(exports: object): void;
  SchemaEngine: { new: (options: object, log: () => void, adapter: object) => Promise<Engine> };
}

declare const WebAssembly: {
  instantiate(bytes: Buffer, imports: object): Promise<{ instance: { exports: { __wbindgen_start(): void } } }>;
};

async function loadBindings(): Promise<Bindings> {
  const loaded = (await import('@prisma/schema-engine-wasm/schema_engine_bg')) as unknown as Bindings;
  const folder = dirname(require.resolve('@prisma/schema-engine-wasm'));
  const bytes = readFileSync(join(folder, 'schema_engine_bg.wasm'));
  const { instance } = await WebAssembly.instantiate(bytes, { './schema_engine_bg.js': loaded });
  loaded.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
  return loaded;
}

// The bindings hold one instance of the engine.
const bindings = loadBindings();

function target(provider: Provider, schema: string | null): object {
  return schema === null
    ? { tag: 'empty' }
    : { tag: 'schemaDatamodel', files: [{ path: 'schema.prisma', content: schemaFor(provider, schema) }] };
}

/** The SQL that turns one Prisma schema, or an empty database, into another. */
export async function schemaDiff(provider: Provider, from: string | null, to: string): Promise<string> {
  const { SchemaEngine } = await bindings;
  // The engine wants a server to ask about its dialect, although it compares only the two texts.
  const cluster = provider === 'postgresql' ? await createCluster() : null;
  const pool = cluster && new Pool({ connectionString: cluster.url });
  try {
    const factory = pool ? new PrismaPg(pool) : new PrismaBetterSqlite3({ url: ':memory:' });
    const datamodels = [['schema.prisma', schemaFor(provider, to)]];
    const engine = await SchemaEngine.new(
      { datamodels },
      () => undefined,
      bindMigrationAwareSqlAdapterFactory(factory),
    );
    const filters = { externalTables: [], externalEnums: [] };
    const change = { from: target(provider, from), to: target(provider, to) };
    const { stdout } = await engine.diff({ ...change, script: true, exitCode: null, filters });
    // Even where the schema exists, this takes a right that a server's role may lack.
    return stdout?.replace('-- CreateSchema\nCREATE SCHEMA IF NOT EXISTS "public";\n\n', '') ?? '';
  } finally {
    await pool?.end();
    cluster?.remove();
  }
}
