import { isRudeCompound } from './compounds';
import { RUDE_WORDS } from './list';
import { accentedReadingsOf, plain, readingsOf } from './readings';

const REFUSED_ANYWHERE = RUDE_WORDS.flatMap(({ anywhereInNames = [] }) => anywhereInNames);
const RUDE_PHRASES = new Set(
  RUDE_WORDS.flatMap(({ phrasesInNames = [] }) => phrasesInNames).map((phrase) => plain(phrase).replaceAll('-', '')),
);
const RUDE_WITH_ACCENTS = new Set(RUDE_WORDS.flatMap(({ accentedInNames = [] }) => accentedInNames));
/** Any letter may be drawn out, as in "fuuuck". */
const RUDE_PART = new RegExp(REFUSED_ANYWHERE.map((word) => word.replace(/./gu, '$&+')).join('|'), 'u');
/** Neighbouring words are joined only up to this length, which keeps a name of many words cheap. */
const MAX_JOINED_LENGTH = 24;

/** Latin or Arabic letters with symbols or emoji between them, or asterisks after them. */
const WITH_SYMBOLS =
  /(?:[a-z]+(?:[^\p{L}\p{N}\s'’.,_-]+[a-z]+)*|[ء-ي]+(?:[^\p{L}\p{N}\s'’.,،_-]+[ء-ي]+)*)(?:\*{2,})?/gu;
/** These mostly separate two names, as in "Eric_Ntini", so they count as hiding a letter only in the worst words. */
const WITH_SEPARATORS = /[a-z]+(?:[._-][a-z]+)+/g;
const MASKED_PART = new RegExp(withMaskedVowels(REFUSED_ANYWHERE));
const MASKED_WORD = new RegExp(`^(?:${withMaskedVowels([...REFUSED_ANYWHERE, 'shit'])})(?:s|er|ing)?$`);
/** In other words a digit or a last symbol is too often innocent: "wh3re", "Shi*". */
const MASKED_WORST = /f\dck|fuc[*#@]/;

function withMaskedVowels(words: string[]): string {
  return words.map((word) => word.replace(/\B[aeiou]\B/g, '[$&*?]')).join('|');
}

/** Whether a symbol stands for a letter of a rude word, as in "f@ck" and "sh*t". */
function masksRudeWord(reading: string): boolean {
  const masked = (words: RegExp) =>
    (reading.match(words) ?? []).map((word) => word.replace(/[^a-zء-ي*]/gu, '?')).filter((word) => /[*?]/.test(word));
  return (
    MASKED_WORST.test(reading) ||
    masked(WITH_SYMBOLS).some((word) => MASKED_PART.test(word) || isRudeCompound(word)) ||
    masked(WITH_SEPARATORS).some((word) => MASKED_WORD.test(word))
  );
}

/** Neighbouring words are joined only if all are single letters or the result is unmistakable, so "Ana L." passes. */
function isRudeRun(joined: string, wordCount: number): boolean {
  if (RUDE_PHRASES.has(joined)) return true;
  const part = RUDE_PART.exec(joined)?.[0];
  if (wordCount === 1 || wordCount === joined.length) return part !== undefined || isRudeCompound(joined);
  return part === joined || ((part !== undefined || joined.includes('shit')) && isRudeCompound(joined));
}

function isAccentedRun(joined: string, wordCount: number): boolean {
  return (wordCount === 1 || wordCount === joined.length) && RUDE_WITH_ACCENTS.has(joined);
}

function spells(reading: string, isRude: (joined: string, wordCount: number) => boolean): boolean {
  const words = reading.match(/[\p{L}\p{M}]+/gu) ?? [];
  return words.some((_, first) => {
    let joined = '';
    for (const [index, word] of words.slice(first).entries()) {
      joined += word;
      if (isRude(joined, index + 1)) return true;
      if (joined.length >= MAX_JOINED_LENGTH) break;
    }
    return false;
  });
}

export function isObscene(name: string): boolean {
  return (
    readingsOf(name).some((reading) => spells(reading, isRudeRun) || masksRudeWord(reading)) ||
    accentedReadingsOf(name).some((reading) => spells(reading, isAccentedRun))
  );
}
