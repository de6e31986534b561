import { at } from '../../../kit/arrays';
import { foreignLetters, plainLanguage } from '../../../kit/letters';
import { ALPHABETS } from '../../../kit/letters/alphabets';
import { phrase } from '../../../kit/message';
import { invalidSetup, type Refusal } from '../../../kit/refusal';
import { say } from '../../../text/say';
import { excerpt } from '../excerpt';
import { HEADER_REASON } from '../headings';
import { MAX_ENTRY_LENGTH } from '../limits';
import { NOTE_REASON, TITLE_REASON } from '../lines/outline';
import { fractionOf } from '../measures';
import type { Line, Skipped } from '../types';

/** Several alphabets may fit, so the most widely used are tried first. */
const SUGGESTIONS = ['en', 'ru', 'el', 'uk', ...Object.keys(ALPHABETS)];

export function noUsableEntry(skipped: Skipped[]): Refusal {
  const example =
    skipped.find(({ reason }) => ![TITLE_REASON, HEADER_REASON, NOTE_REASON].includes(reason)) ?? skipped[0];
  const sentence = example
    ? phrase('list.nothingUsable', {
        line: example.line,
        cause: example.reason.key.replace('skipped.', ''),
        most: MAX_ENTRY_LENGTH,
      })
    : phrase('list.empty');
  const examples = skipped.slice(0, 3).map(({ line, text, reason }) => `Line ${line} ("${text}"): ${say(reason)}`);
  return invalidSetup(
    sentence,
    ['The list has no usable entry. Give it a word or phrase on each line.', ...examples].join(' '),
  );
}

/** The refusal for a list with so many foreign letters that its language must be wrong. Otherwise undefined. */
export function wrongLanguage(foreign: Line[], usableCount: number, language: string): Refusal | undefined {
  const total = foreign.length + usableCount;
  const isMany = usableCount === 0 ? foreign.length > 0 : foreign.length > 1 && foreign.length >= total / 5;
  if (!isMany) return undefined;

  const sample = foreign.slice(0, 100);
  const fitting = SUGGESTIONS.find(
    (tag) => fractionOf(sample, ({ text }) => foreignLetters(text, tag).length === 0) >= 0.9,
  );
  const { line, text } = at(foreign, 0);
  return invalidSetup(
    phrase('list.wrongLanguage', {
      line,
      language: plainLanguage(language),
      hasGuess: fitting !== undefined,
      guess: plainLanguage(fitting ?? language),
    }),
    `Letters outside the "${language}" alphabet are in ${foreign.length} of ${total} entries, such as ` +
      `"${excerpt(text)}" on line ${line}. Set "language" to the language of the list` +
      (fitting ? `: "${fitting}" has these letters.` : ', if it is written in Latin, Greek or Cyrillic letters.'),
  );
}
