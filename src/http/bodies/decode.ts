import type { IncomingMessage } from 'node:http';
import { MIMEType } from 'node:util';
import zlib from 'node:zlib';
import iconv from 'iconv-lite';
import { NOT_UNDERSTOOD, Refusal } from '../../kit/refusal';

type Decompressor = (data: Buffer, options: { maxOutputLength: number }) => Buffer;

/** Synchronous, so that only one exists at a time: a Brotli window alone may take 16 MB. Node 20 has no zstd. */
const DECOMPRESSORS = new Map<string, Decompressor | undefined>([
  ['gzip', zlib.gunzipSync],
  ['deflate', zlib.inflateSync],
  ['br', zlib.brotliDecompressSync],
  ['zstd', (zlib as { zstdDecompressSync?: Decompressor }).zstdDecompressSync],
]);

export function isCompressed(request: IncomingMessage): boolean {
  return contentEncoding(request) !== 'identity';
}

/** Null if it comes to more than `maxBytes`. */
export function decompress(request: IncomingMessage, data: Buffer, maxBytes: number): Buffer | null {
  const decompressor = DECOMPRESSORS.get(contentEncoding(request));
  if (!decompressor) throw unreadable();
  try {
    return decompressor(data, { maxOutputLength: maxBytes });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') return null;
    throw unreadable();
  }
}

/** In the charset that Content-Type names, or else UTF-8, and without a byte order mark. */
export function decodeText({ headers }: IncomingMessage, data: Buffer): string {
  const charset = charsetOf(headers['content-type']) || 'utf-8';
  if (!iconv.encodingExists(charset)) throw unreadable();
  return iconv.decode(data, charset);
}

function charsetOf(contentType = ''): string | null {
  if (!contentType.includes(';')) return null;
  // Only the parameters matter. A type of our own in front keeps a malformed one from throwing.
  return new MIMEType(`any/any;${contentType.replace(/\s/g, '')}`).params.get('charset');
}

function contentEncoding({ headers }: IncomingMessage): string {
  return headers['content-encoding']?.toLowerCase() || 'identity';
}

function unreadable(): Refusal {
  return new Refusal('invalid-request', NOT_UNDERSTOOD, {
    detail: 'The body cannot be read. Send it whole, plain or gzipped, and JSON as UTF-8.',
  });
}
