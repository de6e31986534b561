import { Refusal } from '../../refusal';

interface Failure {
  name?: string;
  code?: string;
  originalCode?: string;
  cause?: Failure;
  meta?: { driverAdapterError?: Failure };
}

/** The database's own code for a failure, from under however many layers Prisma has wrapped it in. */
export function driverCode(error: unknown): string | undefined {
  const failure = error as Failure | undefined;
  const inner = failure?.meta?.driverAdapterError ?? failure?.cause;
  return failure?.originalCode ?? (inner ? driverCode(inner) : failure?.code);
}

/** Whether a write lost a race to create a row. */
export function isDuplicate(error: unknown): boolean {
  return /^(SQLITE_CONSTRAINT_(PRIMARYKEY|UNIQUE)|23505)$/.test(driverCode(error) ?? '');
}

/** Whether the database turned down what it was given. Its transaction is then sure to have been rolled back. */
export function isRejection(error: unknown): boolean {
  return (
    (error as Failure).name === 'PrismaClientValidationError' ||
    // PostgreSQL's classes 22, 23 and 54 are bad data, a broken constraint and a limit.
    /^(SQLITE_(CONSTRAINT|TOOBIG|MISMATCH)|22|23|54)/.test(driverCode(error) ?? '')
  );
}

/** For `.catch`: any failure but a rejection means that the database is away, locked or full. */
export function unavailable(error: unknown): never {
  if (error instanceof Refusal || isRejection(error)) throw error;
  throw new Refusal('unavailable', 'The database is not available. Try again in a moment.', { cause: error });
}

export function overloaded(): Refusal {
  return new Refusal('unavailable', 'The server has too much to do. Try again in a moment.');
}
