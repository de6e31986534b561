import type { Slice } from '../../common/paging';
import { Prisma } from '../../generated/sqlite/client';
import { inRows } from '../../kit/arrays';
import type { Client } from './client';

// The statements that every move runs are plain SQL, the same for each provider: Prisma's query builder has no
// multi-row update, and its multi-row insert is far slower.

export const { sql, raw, join } = Prisma;

export type Sql = Prisma.Sql;
export type Row = (string | number | boolean | Date | Sql | null)[];

const MAX_PARAMETERS = 999;

export function values(rows: Row[]): Sql {
  return sql`VALUES ${join(rows.map((row) => sql`(${join(row)})`))}`;
}

/** `into` and `ending` are SQL, and never come from a request. */
export function insertions(into: string, rows: Row[], ending = ''): Sql[] {
  const width = rows[0]?.length ?? 1;
  return inRows(rows, Math.floor(MAX_PARAMETERS / width)).map(
    (some) => sql`INSERT INTO ${raw(into)} ${values(some)} ${raw(ending)}`,
  );
}

export async function execute(writer: Client, statements: Sql[]): Promise<void> {
  for (const statement of statements) await writer.$executeRaw(statement);
}

/** For rows that have the same fields. Prisma plans each `createMany` anew, which takes longer than running it. */
export function insert(writer: Client, table: Prisma.ModelName, rows: Record<string, Row[number]>[]): Promise<void> {
  const columns = Object.keys(rows[0] ?? {});
  const cells = rows.map((row) => columns.map((column) => row[column] ?? null));
  return execute(writer, insertions(`"${table}" ("${columns.join('", "')}")`, cells));
}

/** The arguments of a `findMany` for a slice of the rows that match, newest first. */
export function newestFirst<Where extends object>(where: Where, { after, take }: Slice) {
  const older = after && {
    createdAt: { lte: after.createdAt },
    OR: [{ createdAt: { lt: after.createdAt } }, { id: { lt: after.id } }],
  };
  return { where: { ...where, ...older }, orderBy: [{ createdAt: 'desc' as const }, { id: 'desc' as const }], take };
}
