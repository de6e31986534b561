import type { Provider } from '../src/store/engine/migrations';

export const PROVIDERS: Provider[] = ['sqlite', 'postgresql'];

/** A Prisma client serves one provider, so each gets a copy of the one schema, which is written for SQLite. */
export function schemaFor(provider: Provider, schema: string): string {
  return schema
    .replace('provider = "sqlite"', `provider = "${provider}"`)
    .replace('../src/generated/sqlite', `./${provider}`);
}
