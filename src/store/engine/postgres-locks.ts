import type { ClusterLocks } from './client';
import { raw, sql } from './sql';

/** Advisory locks are named by numbers. These begin with "Parl" in ASCII. */
export const MIGRATION_LOCK = 0x5061726c01;
const TABLES_LOCK = 0x5061726c02;
const SUBJECT_LOCKS = raw(String(0x5061726c));

export const locks: Omit<ClusterLocks, 'announce'> = {
  // Batches that overlap would deadlock unless they took their rows in one order.
  lockingGames: (query) => sql`${query} ORDER BY id FOR NO KEY UPDATE`,

  async lockOtherTables(writer, how) {
    await writer.$executeRawUnsafe(`SELECT pg_advisory_xact_lock${how === 'shared' ? '_shared' : ''}(${TABLES_LOCK})`);
  },

  async lockSubjects(writer, subjects, waits) {
    if (subjects.length === 0) return new Set();
    const take = waits
      ? sql`pg_advisory_xact_lock(${SUBJECT_LOCKS}, hash) IS NOT NULL`
      : sql`pg_try_advisory_xact_lock(${SUBJECT_LOCKS}, hash)`;
    const rows = await writer.$queryRaw<{ subject: string; isHeld: boolean }[]>(sql`
      SELECT subject, ${take} AS "isHeld"
      FROM (SELECT subject, hashtext(subject) AS hash FROM unnest(${subjects}::text[]) subject ORDER BY hash) sorted`);
    return new Set(rows.flatMap(({ subject, isHeld }) => (isHeld ? subject : [])));
  },
};
