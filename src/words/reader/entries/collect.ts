import { foreignLetters } from '../../../kit/letters';
import { phrase, type Phrase } from '../../../kit/message';
import { Refusal } from '../../../kit/refusal';
import type { WordEntry } from '../../../kit/vocabulary';
import { say } from '../../../text/say';
import { excerpt } from '../excerpt';
import { checkEntryCount, MAX_LISTED } from '../limits';
import { hasLetter } from '../measures';
import type { Candidate, Line, Pieces, Reading, Skipped, WordListEntry } from '../types';
import { cleanCategory, cleanClue, cleanEntry } from './clean';
import { oddityFinderFor } from './doubts';
import { noUsableEntry, wrongLanguage } from './refusals';

/** Makes each piece either an entry or a skipped line. */
export function collectEntries({ candidates, description, columns = [] }: Pieces, language: string): Reading {
  checkEntryCount(candidates.filter(({ text, skip }) => skip === undefined && hasLetter(text)).length);
  const entries: WordListEntry[] = [];
  const doubts = new Map<string, Phrase>();
  const skipped: Skipped[] = [];
  const foreign: Line[] = [];
  const firstLines = new Map<string, number>();
  const categories = new Map<string, string | null>();

  function categoryOf(raw: string): string | null {
    if (!categories.has(raw)) categories.set(raw, cleanCategory(raw));
    return categories.get(raw) ?? null;
  }

  /** Adds the entry, or returns the reason not to. */
  function admit({ line, text: raw, clue: rawClue, category, doubt }: Candidate): Phrase | null {
    const cleaned = cleanEntry(raw, language);
    if ('fault' in cleaned) return cleaned.fault;
    const { text } = cleaned;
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
    entries.push({ line, text, clue, category: categoryOf(category ?? '') });
    return null;
  }

  for (const candidate of candidates.toSorted((a, b) => a.line - b.line)) {
    const reason = candidate.skip ?? admit(candidate);
    if (reason !== null && skipped.length < MAX_LISTED) {
      skipped.push({ line: candidate.line, text: excerpt(candidate.text), reason });
    }
  }

  const refusal = wrongLanguage(foreign, entries.length, language) ?? (entries.length === 0 && noUsableEntry(skipped));
  if (refusal) {
    // The columns are listed so that the sender can choose another.
    throw new Refusal('invalid-setup', refusal.sentence, {
      detail: refusal.detail,
      extras: columns.length > 1 ? { columns } : {},
    });
  }

  const oddityOf = oddityFinderFor(entries);
  const doubtful = entries.flatMap(({ line, text }) => {
    const reason = doubts.get(text) ?? oddityOf(text);
    return reason === undefined ? [] : [{ line, text, reason }];
  });
  const skippedCount = candidates.length - entries.length;
  const worded = (each: Skipped) => ({ ...each, reason: say(each.reason) });
  const readAs = description.map((fact) => say(fact)).join(', ');
  return {
    entries,
    readAs,
    skipped: skipped.map(worded),
    skippedCount,
    columns,
    doubtful: doubtful.slice(0, MAX_LISTED).map(worded),
  };
}

/** An entry in the form that games use. */
export function playableEntry({ text, category, clue }: WordListEntry): WordEntry {
  return clue === null ? { text, category } : { text, category, clue };
}
