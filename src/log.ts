import pino, { type DestinationStream, type Logger } from 'pino';

const MAX_UNWRITTEN_BYTES = 8 * 1024 * 1024;

export type Log = Logger;

/** JSON lines. An error is logged under `error`. */
export function createLog(level: string, destination: DestinationStream = standardOutput()): Log {
  return pino(
    {
      level,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { error: describe },
    },
    destination,
  );
}

/** Play goes on whatever becomes of the log: lines that cannot be written are dropped. */
function standardOutput(): DestinationStream {
  return pino.destination({ sync: false, maxLength: MAX_UNWRITTEN_BYTES }).on('error', () => undefined);
}

/** A library's error may quote what it was given, so anything as long as a game id or token is blanked out. */
function describe(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  return {
    type: error.name,
    message: error.message.replace(/[\w-]{22,}/g, '…'),
    stack: error.stack?.match(/(?<=^ +at ).*/gm),
    cause: error.cause instanceof Error ? describe(error.cause) : undefined,
  };
}
