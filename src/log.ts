import { pino, stdTimeFunctions, type DestinationStream, type Logger } from 'pino';

export type Log = Logger;

/** JSON lines. An error is logged under `error`. */
export function createLog(level: string, destination?: DestinationStream): Log {
  return pino(
    {
      level,
      base: null,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { error: describe },
    },
    destination,
  );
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
