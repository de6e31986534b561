import { at } from '../../../kit/arrays';
import { hasHan, plainLanguage } from '../../../kit/letters';
import { phrase, type Phrase } from '../../../kit/message';
import { Refusal } from '../../../kit/refusal';
import { ENGLISH } from '../../../text/languages';
import { sayIn } from '../../../text/say';
import { HEADER_REASON } from '../headings';
import { MAX_ENTRY_LENGTH } from '../limits';
import { NOTE_REASON, TITLE_REASON } from '../lines/outline';
import { languageFitting } from '../measures';
import type { Line } from '../pieces';

export type Skipped = Line & { reason: Phrase };
type Extras = { columns?: string[] };

const columnRemedy = ({ columns }: Extras) => (columns ? ' If the words are in another column, set "column".' : '');

export function noUsableEntry(skipped: Skipped[], extras: Extras): Refusal {
  const { line = 0, reason } =
    skipped.find(({ reason }) => ![TITLE_REASON, HEADER_REASON, NOTE_REASON].includes(reason)) ?? skipped[0] ?? {};
  const cause = reason?.key.replace('skipped.', '');
  const sentence = cause ? phrase('list.nothingUsable', { line, cause, most: MAX_ENTRY_LENGTH }) : phrase('list.empty');
  const examples = skipped
    .slice(0, 3)
    .map(({ line, text, reason }) => `Line ${line} ("${text}"): ${sayIn(ENGLISH, reason)}`);
  const detail = ['The list has no usable entry. Give it a word or phrase on each line.', ...examples].join(' ');
  return new Refusal('invalid-setup', sentence, { detail, extras });
}

/** Refuses a list with so many entries in foreign letters that its language must be wrong. */
export function checkLanguageFits(foreign: Line[], usableCount: number, language: string, extras: Extras): void {
  if (foreign.length < (usableCount === 0 ? 1 : Math.max(2, usableCount / 4))) return;
  const inHan = foreign.filter(({ text }) => hasHan(text));
  if (inHan.length > foreign.length / 2) {
    const detail =
      `Line ${at(inHan, 0).line} has Chinese characters or kanji. Write the words in pinyin, or in kana with ` +
      `"language" set to "ja".${columnRemedy(extras)}`;
    throw new Refusal('invalid-setup', phrase('language.noAlphabet'), { detail, extras });
  }
  throw otherLanguage(at(foreign, 0).line, language, languageFitting(foreign.map(({ text }) => text)), extras);
}

export function otherLanguage(line: number, language: string, guess: string | undefined, extras: Extras): Refusal {
  const names = { language: plainLanguage(language), guess: plainLanguage(guess ?? language) };
  return new Refusal('invalid-setup', phrase('list.wrongLanguage', { line, hasGuess: guess !== undefined, ...names }), {
    detail:
      `Line ${line} has letters outside the "${language}" alphabet. Set "language" to the language of the list` +
      (guess ? `: "${guess}" has these letters.` : '.') +
      columnRemedy(extras),
    extras,
  });
}
