import { foreignLetters, languageName } from '../../games/letters';
import { ALPHABETS } from '../../games/letters/alphabets';
import { at } from '../../games/arrays';
import type { WordEntry } from '../../games/vocabulary';
import { invalidSetup, type Refusal } from '../../refusal';
import { cleanCategory, cleanClue, cleanEntry } from './clean';
import { oddityIn } from './doubts';
import { excerpt } from './excerpt';
import { checkEntryCount, MAX_LISTED } from './limits';
import { fractionOf, hasLetter } from './rows';
import { HEADER_REASON, TITLE_REASON } from './titles';
import type { Candidate, Line, Reading, SkippedLine, SplitText, WordListEntry } from './types';

/** Several alphabets may fit, so the most widely used are tried first. */
const SUGGESTIONS = ['en', 'ru', 'el', 'uk', ...Object.keys(ALPHABETS)];

/** Makes each piece either an entry or a skipped line. */
export function collectEntries({ candidates, description, columns = [] }: SplitText, language: string): Reading {
  checkEntryCount(candidates.filter(({ text, skip }) => skip === undefined && hasLetter(text)).length);
  const entries: WordListEntry[] = [];
  const doubts = new Map<string, string>();
  const skipped: SkippedLine[] = [];
  const foreign: Line[] = [];
  const firstLines = new Map<string, number>();
  const categories = new Map<string, string | null>();

  function categoryOf(raw: string): string | null {
    if (!categories.has(raw)) categories.set(raw, cleanCategory(raw));
    return categories.get(raw) ?? null;
  }

  /** Adds the entry, or returns the reason not to. */
  function admit({ line, text: raw, clue: rawClue, category }: Candidate): string | null {
    const cleaned = cleanEntry(raw, language);
    if ('fault' in cleaned) return cleaned.fault;
    const { text } = cleaned;
    if (firstLines.has(text)) return `Repeats an entry from line ${firstLines.get(text)}.`;
    const letters = foreignLetters(text, language);
    if (letters.length > 0) {
      foreign.push({ line, text });
      return `Has letters outside the "${language}" alphabet: ${letters.join(' ')}.`;
    }
    firstLines.set(text, line);
    const { clue, fault } = rawClue ? cleanClue(rawClue) : { clue: null };
    if (fault) doubts.set(text, fault);
    entries.push({ line, text, clue, category: categoryOf(category ?? '') });
    return null;
  }

  for (const candidate of candidates) {
    const reason = candidate.skip ?? admit(candidate);
    if (reason !== null && skipped.length < MAX_LISTED) {
      skipped.push({ line: candidate.line, text: excerpt(candidate.text), reason });
    }
  }

  checkLanguageFits(foreign, entries.length, language);
  if (entries.length === 0) throw noUsableEntry(skipped);

  const oddityOf = oddityIn(entries);
  const doubtful = entries.flatMap(({ line, text }) => {
    const reason = doubts.get(text) ?? oddityOf(text);
    return reason === undefined ? [] : [{ line, text, reason }];
  });
  const skippedCount = candidates.length - entries.length;
  return { entries, readAs: description, skipped, skippedCount, columns, doubtful: doubtful.slice(0, MAX_LISTED) };
}

/** An entry as games are dealt it. */
export function playableEntry({ text, category, clue }: WordListEntry): WordEntry {
  return clue === null ? { text, category } : { text, category, clue };
}

function noUsableEntry(skipped: SkippedLine[]): Refusal {
  const example = skipped.find(({ reason }) => reason !== TITLE_REASON && reason !== HEADER_REASON) ?? skipped[0];
  const cause = example ? ` (line ${example.line}: ${asClause(example.reason)})` : '';
  const examples = skipped.slice(0, 3).map(({ line, text, reason }) => `Line ${line} ("${text}"): ${reason}`);
  return invalidSetup(
    `The list has nothing that can be used${cause}, so give it one word or phrase on each line.`,
    ['The list has no usable entry. Give it a word or phrase on each line.', ...examples].join(' '),
  );
}

/** A reason's first sentence gives the cause. Any second one is advice for a developer. */
function asClause(reason: string): string {
  return reason.charAt(0).toLowerCase() + reason.slice(1, reason.indexOf('.'));
}

/** Refuses a list in which so many entries have foreign letters that its language must be wrong. */
function checkLanguageFits(foreign: Line[], usableCount: number, language: string): void {
  const total = foreign.length + usableCount;
  const isMany = usableCount === 0 ? foreign.length > 0 : foreign.length > 1 && foreign.length >= total / 5;
  if (!isMany) return;

  const sample = foreign.slice(0, 100);
  const fitting = SUGGESTIONS.find(
    (tag) => fractionOf(sample, ({ text }) => foreignLetters(text, tag).length === 0) >= 0.9,
  );
  const { line, text } = at(foreign, 0);
  throw invalidSetup(
    `Line ${line} has letters that are not in the ${languageName(language)} alphabet, so choose the language of the list` +
      (fitting
        ? `, which may be ${languageName(fitting)}.`
        : ', if it is written in Latin, Greek or Cyrillic letters.'),
    `Letters outside the "${language}" alphabet are in ${foreign.length} of ${total} entries, such as ` +
      `"${excerpt(text)}" on line ${line}. Set "language" to the language of the list` +
      (fitting ? `: "${fitting}" has these letters.` : ', if it is written in Latin, Greek or Cyrillic letters.'),
  );
}
