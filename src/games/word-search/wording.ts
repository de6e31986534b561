import type { WordSearchDirection } from './types';

const MAX_NAMED = 20;

/** A direction as a case of ICU's `select`, which cannot hold a hyphen. */
export function caseOf(direction: WordSearchDirection): string {
  return direction.replace('-', '_');
}

/** `"a", "b"`, with a count in place of the rest of a long list. */
export function quoted(words: readonly string[]): string {
  const named = words.slice(0, MAX_NAMED).map((word) => `"${word}"`);
  return named.join(', ') + (words.length > named.length ? ` and ${words.length - named.length} more` : '');
}
