import { phrase } from '../../kit/message';
import { Refusal } from '../../kit/refusal';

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

/** The database is away, or kept the request waiting until a limit passed. */
const UNANSWERED_CODES = [
  /^SQLITE_(BUSY|PROTOCOL)/,
  // PostgreSQL: the classes of connection (PgBouncer's errors too) and of stopped or cancelled; a lock's timeout.
  /^((08|57)\w{3}|55P03)$/,
  // The network. ENOENT is the missing Unix socket of a server that has stopped.
  /^E(CONN\w+|PIPE|TIMEDOUT|HOST\w+|NET\w+|ADDRNOTAVAIL|NOTFOUND|AI_AGAIN|NOENT)$/,
  // Prisma: a transaction did not start or end in time.
  /^P2028$/,
];
const UNANSWERED_KINDS = ['DatabaseNotReachable', 'ConnectionClosed', 'SocketTimeout'];
/** pg gives these no code. */
const UNANSWERED_MESSAGES =
  /^(Connection terminated|timeout (expired|exceeded)|Query read timeout|Client .* is not queryable)/;

/** The database cannot do this now, but says so at once, and may well do the next thing. */
const DECLINED_CODES = [
  /^SQLITE_(LOCKED|FULL|IOERR|NOMEM|CANTOPEN|READONLY)/,
  // PostgreSQL's classes: out of resources, and system.
  /^(53|58)\w{3}$/,
  // PostgreSQL: read-only, idle for too long, serialisation and deadlock.
  /^(25006|25P03|25P04|40001|40P01)$/,
  /^E[MN]FILE$/,
];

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

/** Whether a write was turned down, by the database or by its own code. Its transaction was then surely rolled back. */
export function isRejection(error: unknown): boolean {
  return (
    (error instanceof Refusal && !isUnanswered(error)) ||
    (error as Failure).name === 'PrismaClientValidationError' ||
    // PostgreSQL's classes 22, 23 and 54 are bad data, a broken constraint and a limit.
    /^(SQLITE_(CONSTRAINT|TOOBIG|MISMATCH)|22|23|54)/.test(driverCode(error) ?? '')
  );
}

function hasCode({ originalCode, code = '' }: Failure, patterns: RegExp[]): boolean {
  return patterns.some((pattern) => pattern.test(originalCode ?? code));
}

/** Whether the database did not answer, so that whatever is queued behind would wait out a timeout of its own. */
export function isUnanswered(error: unknown): boolean {
  return layersOf(error).some(
    (layer) =>
      hasCode(layer, UNANSWERED_CODES) ||
      UNANSWERED_KINDS.includes(layer.kind ?? '') ||
      UNANSWERED_MESSAGES.test(layer.message ?? ''),
  );
}

/** Whether the same request may well succeed later. */
function isTemporary(error: unknown): boolean {
  return isUnanswered(error) || layersOf(error).some((layer) => hasCode(layer, DECLINED_CODES));
}

/** For `.catch`: a temporary failure becomes a refusal. Any other is a fault, and is thrown as it is. */
export function throwStoreError(error: unknown): never {
  throw error instanceof Refusal || !isTemporary(error) ? error : databaseUnavailable(error);
}

export function databaseUnavailable(cause: unknown): Refusal {
  return new Refusal('unavailable', phrase('server.noDatabase'), {
    detail: 'The database is not available. Try again in a moment.',
    cause,
  });
}
