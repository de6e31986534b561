import { hash, randomBytes, timingSafeEqual } from 'node:crypto';

/** 128 random bits, safe in a URL. */
export function randomSecret(): string {
  return randomBytes(16).toString('base64url');
}

export function digest(text: string): string {
  return hash('sha256', text, 'base64url');
}

export function matchesDigest(text: string, expected: string): boolean {
  return timingSafeEqual(Buffer.from(digest(text)), Buffer.from(expected));
}

/** An id that may be shown to anyone. */
export function randomId(): string {
  return randomBytes(10).toString('hex');
}

export function isRandomId(text: string): boolean {
  return /^[0-9a-f]{20}$/.test(text);
}
