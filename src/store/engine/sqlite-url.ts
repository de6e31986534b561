import { resolve, sep } from 'node:path';
import { oldFileOr } from '../upgrades/sqlite-name';

const SCHEME = 'file:';

export function isSqliteUrl(url: string): boolean {
  return url.startsWith(SCHEME);
}

/** The file that a URL names: parameters are dropped and escapes decoded. */
export function sqlitePath(url: string, warn: (warning: string) => void): string {
  const text = url.slice(SCHEME.length);
  const decoded = resolve(fromDrive(decodeEscapes(text.replace(/\?.*/s, ''))));
  return oldFileOr(decoded, resolve(text), warn);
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
