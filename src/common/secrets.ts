import { hash, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';

/** 128 random bits, safe in a URL. */
export function randomSecret(): string {
  return randomBytes(16).toString('base64url');
}

export function digest(text: string): string {
  return hash('sha256', text, 'base64url');
}

/** A hash that is the same for two requests that differ only in the order of their fields. */
export function fingerprintOf(request: object): string {
  return digest(JSON.stringify(request, inKeyOrder));
}

function inKeyOrder(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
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

/** No vowels, so that a code spells nothing, and none of 0, 1, I, L and O, which look alike in chalk. */
export const CODE_CHARACTERS = 'BCDFGHJKMNPQRSTVWXZ23456789';
export const CODE_LENGTH = 7;
/** For a code that grants access without any other secret, and so must be too long to guess. */
export const LONG_CODE_LENGTH = 10;

/** Short enough to copy from a blackboard. */
export function randomCode(length = CODE_LENGTH): string {
  return Array.from({ length }, () => CODE_CHARACTERS[randomInt(CODE_CHARACTERS.length)]).join('');
}

/** A code as it is stored, from however it was copied down; null if it cannot be one. */
export function tidyCode(text: string): string | null {
  const code = text.replace(/[ -]/g, '').toUpperCase();
  return /^[A-Z\d]+$/.test(code) ? code : null;
}
