import { Refusal } from '../../refusal';

interface Failure {
  name?: string;
  message?: string;
  code?: string;
  originalCode?: string;
  /** How a Prisma adapter classes the failure. */
  kind?: string;
  cause?: Failure;
  meta?: { driverAdapterError?: Failure };
}

const TEMPORARY_CODES = [
  /^SQLITE_(BUSY|LOCKED|PROTOCOL|FULL|IOERR|NOMEM|CANTOPEN|READONLY)/,
  // PostgreSQL's classes: connection (PgBouncer's errors too), out of resources, stopped or cancelled, and system.
  /^(08|53|57|58)\w{3}$/,
  // PostgreSQL: read-only, idle for too long, serialisation, deadlock, and a lock that was not granted in time.
  /^(25006|25P03|25P04|40001|40P01|55P03)$/,
  // The network. ENOENT is the missing Unix socket of a server that has stopped.
  /^E(CONN\w+|PIPE|TIMEDOUT|HOST\w+|NET\w+|ADDRNOTAVAIL|NOTFOUND|AI_AGAIN|NOENT|[MN]FILE)$/,
  // Prisma: a transaction did not start or end in time.
  /^P2028$/,
];
const TEMPORARY_KINDS = ['DatabaseNotReachable', 'ConnectionClosed', 'SocketTimeout'];
/** pg gives these no code. */
const TEMPORARY_MESSAGES =
  /^(Connection terminated|timeout (expired|exceeded)|Query read timeout|Client .* is not queryable)/;

/** The failure and its causes, outermost first. Prisma wraps a driver's error several times. */
function layersOf(error: unknown): Failure[] {
  if (!error) return [];
  const failure = error as Failure;
  return [failure, ...layersOf(failure.meta?.driverAdapterError ?? failure.cause)];
}

/** The database's own code for a failure. */
export function driverCode(error: unknown): string | undefined {
  const layers = layersOf(error);
  return layers.find(({ originalCode }) => originalCode)?.originalCode ?? layers.at(-1)?.code;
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

/** Whether the same request may well succeed later. */
function isTemporary(error: unknown): boolean {
  return layersOf(error).some(
    ({ originalCode, code = '', kind = '', message = '' }) =>
      TEMPORARY_CODES.some((pattern) => pattern.test(originalCode ?? code)) ||
      TEMPORARY_KINDS.includes(kind) ||
      TEMPORARY_MESSAGES.test(message),
  );
}

/** For `.catch`: a temporary failure becomes a refusal. Any other is a fault, and is thrown as it is. */
export function throwStoreError(error: unknown): never {
  throw error instanceof Refusal || !isTemporary(error) ? error : databaseUnavailable(error);
}

export function isUnavailable(error: unknown): error is Refusal {
  return error instanceof Refusal && error.code === 'unavailable';
}

export function databaseUnavailable(cause: unknown): Refusal {
  return new Refusal('unavailable', 'The games cannot be reached right now, so try again in a moment.', {
    detail: 'The database is not available. Try again in a moment.',
    cause,
  });
}
