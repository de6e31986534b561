import { existsSync } from 'node:fs';

/**
 * Release 1.0.0 took all that follows `file:` as the file's name, parameters and escapes included. A file with that
 * literal name holds the games, so it comes before the one that the URL means today.
 */
export function oldFileOr(decoded: string, literal: string, warn: (warning: string) => void): string {
  if (literal === decoded || !existsSync(literal)) return decoded;
  warn(
    existsSync(decoded)
      ? `The database URL fits two files. Using "${literal}", as release 1.0.0 did, and leaving "${decoded}" alone.`
      : `Using "${literal}", as release 1.0.0 did. Without that file the database would be "${decoded}".`,
  );
  return literal;
}
