import { foreignLetters } from '../../../kit/letters';
import { phrase, type Phrase } from '../../../kit/message';
import type { WordEntry } from '../../../kit/vocabulary';
import { say } from '../../../text/say';
import type { Reading, SkippedLine, WordListEntry } from '../../types';
import { checkEntryCount, MAX_LISTED } from '../limits';
import { excerpt, hasLetter } from '../measures';
import type { Candidate, Line, Pieces, ReadOptions } from '../pieces';
import { cleanCategory, cleanClue, cleanEntry } from './clean';
import { hasTurkishCapitals, oddityFinderFor } from './doubts';
import { checkLanguageFits, noUsableEntry, otherLanguage, type Skipped } from './refusals';

/** Makes each piece either an entry or a skipped line. */
export function collectEntries({ candidates, description, columns = [] }: Pieces, options: ReadOptions): Reading {
  const { language, isLanguageChosen } = options;
  checkEntryCount(candidates.filter(({ text, skip }) => skip === undefined && hasLetter(text)).length);
  const entries: WordListEntry[] = [];
  const doubts = new Map<string, Phrase>();
  const skipped: Skipped[] = [];
  const foreign: Line[] = [];
  const firstLines = new Map<string, number>();

  /** Adds the entry, or returns the reason not to. */
  function admit({ line, text: raw, clue: rawClue, category, doubt }: Candidate): Phrase | null {
    const cleaned = cleanEntry(raw, language);
    if ('fault' in cleaned) return cleaned.fault;
    const { text, written } = cleaned;
    const first = firstLines.get(text);
    if (first !== undefined) return phrase('skipped.repeat', { first });
    const letters = foreignLetters(text, language);
    if (letters.length > 0) {
      foreign.push({ line, text });
      return phrase('skipped.foreign', { tag: language, letters: letters.join(' ') });
    }
    firstLines.set(text, line);
    const { clue, fault = doubt } = rawClue ? cleanClue(rawClue) : { clue: null };
    if (fault) doubts.set(text, fault);
    entries.push({ line, text, written, clue, category: category ? cleanCategory(category) : null });
    return null;
  }

  for (const candidate of candidates.toSorted((a, b) => a.line - b.line)) {
    const reason = candidate.skip ?? admit(candidate);
    if (reason !== null && skipped.length < MAX_LISTED) {
      skipped.push({ line: candidate.line, text: excerpt(candidate.text), reason });
    }
  }

  // The columns are listed so that the sender can choose another.
  const extras = columns.length > 1 ? { columns } : {};
  const turkish = isLanguageChosen ? undefined : entries.find(({ written }) => hasTurkishCapitals(written));
  if (turkish) throw otherLanguage(turkish.line, language, 'tr', extras);
  checkLanguageFits(foreign, entries.length, language, extras);
  if (entries.length === 0) throw noUsableEntry(skipped, extras);

  const oddityOf = oddityFinderFor(entries, language);
  const doubtful = entries.flatMap(({ line, text, written }) => {
    const reason = doubts.get(text) ?? oddityOf(written);
    return reason === undefined ? [] : [{ line, text, reason }];
  });
  const worded = (each: Skipped): SkippedLine => ({ ...each, reason: say(each.reason) });
  return {
    entries,
    readAs: description.map((fact) => say(fact)).join(', '),
    skipped: skipped.map(worded),
    skippedCount: candidates.length - entries.length,
    columns,
    doubtful: doubtful.slice(0, MAX_LISTED).map(worded),
  };
}

/** An entry in the form that games use. */
export function playableEntry({ text, written, category, clue }: WordListEntry): WordEntry {
  return { text, category, ...(clue !== null && { clue }), ...(written !== text && { written }) };
}
