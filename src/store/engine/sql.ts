import { inRows } from '../../games/arrays';
import { Prisma } from '../../generated/sqlite/client';
import type { Slice } from '../../paging';
import type { Client } from './database';

// The statements that every move runs are plain SQL, the same for each provider: Prisma's query builder has no
// multi-row update, and its multi-row insert is far slower.

export const { sql, raw, join } = Prisma;

export type Row = (string | number | Date | null | Prisma.Sql)[];

const MAX_PARAMETERS = 999;

export function values(rows: Row[]): Prisma.Sql {
  return sql`VALUES ${join(rows.map((row) => sql`(${join(row)})`))}`;
}

/** `into` and `ending` are SQL, and never come from a request. */
export async function insertRows(writer: Client, into: string, rows: Row[], ending = ''): Promise<void> {
  const width = rows[0]?.length ?? 1;
  for (const some of inRows(rows, Math.floor(MAX_PARAMETERS / width))) {
    await writer.$executeRaw(sql`INSERT INTO ${raw(into)} ${values(some)} ${raw(ending)}`);
  }
}

/** The arguments of a `findMany` for a slice of the rows that match, newest first. */
export function newestFirst<Where extends object>(where: Where, { after, take }: Slice) {
  const older = after && {
    createdAt: { lte: after.createdAt },
    OR: [{ createdAt: { lt: after.createdAt } }, { id: { lt: after.id } }],
  };
  return { where: { ...where, ...older }, orderBy: [{ createdAt: 'desc' as const }, { id: 'desc' as const }], take };
}
