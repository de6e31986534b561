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

/**
 * Play goes on whatever becomes of the log: lines that cannot be written are dropped. Those of one turn of the event
 * loop are passed on together. Given one at a time, the stream writes only 16 kB a turn, and falls behind a busy server.
 */
function standardOutput(): DestinationStream {
  const output = pino.destination({ sync: false, maxLength: MAX_UNWRITTEN_BYTES }).on('error', () => undefined);
  const lines: string[] = [];
  const passOn = () => lines.length > 0 && output.write(lines.splice(0).join(''));
  // Before pino's own listener, which writes out what the stream holds.
  process.prependListener('exit', passOn);
  return {
    write(line) {
      if (lines.push(line) === 1) setImmediate(passOn);
    },
  };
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
