import { existsSync } from 'node:fs';
import { resolve, sep } from 'node:path';

const SCHEME = 'file:';

export function isSqliteUrl(url: string): boolean {
  return url.startsWith(SCHEME);
}

/**
 * The file that a URL names: parameters are dropped and escapes decoded. Release 1.0.0 took all that follows `file:` as
 * the name, so a file with that literal name comes first: it holds the games.
 */
export function sqlitePath(url: string, warn: (warning: string) => void): string {
  const text = url.slice(SCHEME.length);
  const literal = resolve(text);
  const decoded = resolve(fromDrive(decodeEscapes(text.replace(/\?.*/s, ''))));
  if (literal === decoded || !existsSync(literal)) return decoded;
  warn(
    existsSync(decoded)
      ? `The database URL fits two files. Using "${literal}", as release 1.0.0 did, and leaving "${decoded}" alone.`
      : `Using "${literal}", as release 1.0.0 did. Without that file the database would be "${decoded}".`,
  );
  return literal;
}

/** A URL has slashes before a Windows drive, as in `file:///C:/games`. On other systems `/C:` is a folder like any other. */
function fromDrive(path: string): string {
  return sep === '\\' ? path.replace(/^\/+(?=[a-z]:[\\/])/i, '') : path;
}

/** A `%` that begins no valid escape, as in `100%.db`, stands for itself. */
function decodeEscapes(text: string): string {
  return text.replace(/(%(?!00)[\da-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  });
}
