import type { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';

// For a raw statement, Prisma's client turns the values into JSON and back, and hands them to its driver adapter. The
// copies outlive the young heap, which costs a fifth of the server's speed, so `commitAtOnce` and `readAtOnce` go
// around the client.

export type Adapter = Awaited<ReturnType<PrismaBetterSqlite3['connect']>>;
export type Query = Parameters<Adapter['queryRaw']>[0];
export type Rows = Awaited<ReturnType<Adapter['queryRaw']>>;

const AS_IT_IS = { scalarType: 'unknown', arity: 'scalar' } as const;

export function queryOf(sql: string, args: unknown[] = []): Query {
  return { sql, args, argTypes: args.map(() => AS_IT_IS) };
}

export function asObjects<Row>({ columnNames, rows }: Rows): Row[] {
  return rows.map((row) => Object.fromEntries(columnNames.map((name, column) => [name, row[column]])) as Row);
}
