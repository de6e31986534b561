import { at } from '../../../kit/arrays';
import { foreignLetters, languageName } from '../../../kit/letters';
import { ALPHABETS } from '../../../kit/letters/alphabets';
import { invalidSetup, type Refusal } from '../../../kit/refusal';
import { excerpt } from '../excerpt';
import { HEADER_REASON } from '../headings';
import { NOTE_REASON, TITLE_REASON } from '../lines/outline';
import { fractionOf } from '../measures';
import type { Line, SkippedLine } from '../types';

/** Several alphabets may fit, so the most widely used are tried first. */
const SUGGESTIONS = ['en', 'ru', 'el', 'uk', ...Object.keys(ALPHABETS)];

export function noUsableEntry(skipped: SkippedLine[]): Refusal {
  const example =
    skipped.find(({ reason }) => ![TITLE_REASON, HEADER_REASON, NOTE_REASON].includes(reason)) ?? skipped[0];
  const cause = example ? ` (line ${example.line}: ${asClause(example.reason)})` : '';
  const examples = skipped.slice(0, 3).map(({ line, text, reason }) => `Line ${line} ("${text}"): ${reason}`);
  return invalidSetup(
    `The list has nothing that can be used${cause}, so give it one word or phrase on each line.`,
    ['The list has no usable entry. Give it a word or phrase on each line.', ...examples].join(' '),
  );
}

/** A reason's first sentence gives the cause. Any second one is advice. */
function asClause(reason: string): string {
  return reason.charAt(0).toLowerCase() + reason.slice(1, reason.indexOf('.'));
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
    `Line ${line} has letters that are not in the ${languageName(language)} alphabet, so choose the language of the list` +
      (fitting
        ? `, which may be ${languageName(fitting)}.`
        : ', if it is written in Latin, Greek or Cyrillic letters.'),
    `Letters outside the "${language}" alphabet are in ${foreign.length} of ${total} entries, such as ` +
      `"${excerpt(text)}" on line ${line}. Set "language" to the language of the list` +
      (fitting ? `: "${fitting}" has these letters.` : ', if it is written in Latin, Greek or Cyrillic letters.'),
  );
}
