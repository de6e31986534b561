import { foreignLetters } from '../../kit/letters';
import { MAIN_LANGUAGES } from '../../kit/letters/alphabets';

const MAX_EXCERPT_LENGTH = 100;
const MAX_NAMED = 10;
const LIKELIEST_LANGUAGES = 'en ru el uk az be bg mk sr he ar fa hi bn am'.split(' ');

export function wordCount(text: string): number {
  // Counting stops at 20 to save time, as no caller needs a higher count.
  return text.trim().split(/\s+/, 20).length;
}

export const hasLetter = (text: string) => /\p{L}/u.test(text);
export const isCapitalised = (text: string) => /^\P{L}{0,9}\p{Lu}/u.test(text);
export const isAllCapitals = (text: string) => /\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);

/** Whether a text has capitals that most of the others lack, as a heading does. */
export function standsOutByCapitals(text: string, others: readonly string[]): boolean {
  return [isCapitalised, isAllCapitals].some((test) => test(text) && fractionOf(others, test) < 0.5);
}

/** The fraction of the items that pass a test, from 0 to 1. */
export function fractionOf<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.filter(test).length / Math.max(items.length, 1);
}

/** A language whose alphabet has the letters of nearly all the texts. The most widely used are tried first. */
export function languageFitting(texts: string[]): string | undefined {
  const sample = texts.slice(0, 100).map((text) => text.slice(0, 100));
  const fits = (tag: string) => fractionOf(sample, (text) => foreignLetters(text, tag).length === 0) >= 0.9;
  return [...LIKELIEST_LANGUAGES, ...MAIN_LANGUAGES].find(fits);
}

/** Enough of the user's text to recognise it by, safe to print in a terminal. */
export function excerpt(text: string): string {
  const trimmed = text.trim();
  const cut = trimmed.length > MAX_EXCERPT_LENGTH ? `${trimmed.slice(0, MAX_EXCERPT_LENGTH - 1)}…` : trimmed;
  return cut.replace(/[\t\n\u2028]/g, ' ').replace(/[\p{Cc}\p{Cs}]/gu, '\ufffd');
}

/** The first few names, for a message. */
export function listOf(names: string[]): { count: number; names: string; more: number } {
  const first = names.slice(0, MAX_NAMED);
  return { count: names.length, names: first.join(', '), more: names.length - first.length };
}
