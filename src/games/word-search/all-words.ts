import { at } from '../../kit/arrays';
import { counted } from '../../kit/details';
import { foreignLetters, lettersOf, plainLanguage } from '../../kit/letters';
import { phrase } from '../../kit/message';
import { invalidSetup, Refusal } from '../../kit/refusal';
import type { WordEntry, WordList } from '../../kit/vocabulary';
import { placeInLanes } from './lanes';
import { MAX_SIZE, MIN_SIZE, MIN_WORD_LENGTH } from './lines';
import { placeEntries, type Placement, type PlacementContext } from './placement';
import type { GeneratedSetup } from './types';
import { quoted } from './wording';

/** As many as `wordCount` may ask for. */
const MAX_WORDS = 100;
/** Enough for any list that someone would go through and mend. `detail` counts the rest. */
const MAX_MISFITS_NAMED = 1000;
/** Budgets of work, as `placeEntries` counts it. */
const WORK_FOR_A_SIZE = 400_000;
const WORK_FOR_LAST_SIZE = 3_000_000;
/** A player's message names the misfits only where it stays one short sentence. */
const FIT_FOR_MESSAGE = /^[\p{L}\p{M}\d '’,-]{1,60}$/u;

interface Misfits {
  entries: WordEntry[];
  fault: 'noRoom' | 'tooLong' | 'tooShort' | 'foreign' | 'tooMany';
}

/** The grid and the alphabet, which the refusal of a misfit names. */
interface Limits {
  size: number;
  language: string;
}

/** Hides every entry of a list, in the smallest grid that it finds unless the setup has a size, or names the misfits. */
export function hideAllWords(
  list: WordList,
  { size, wordCount }: GeneratedSetup,
  contextFor: (size: number) => PlacementContext,
): Placement {
  const largest = size ?? MAX_SIZE;
  const { entries, surplus } = distinctEntries(list);
  const limits = { size: largest, language: list.language };
  checkEntries(entries, surplus, limits);
  if (wordCount !== null && wordCount !== entries.length) {
    throw invalidSetup(
      phrase('wordSearch.allAndCount'),
      `With "allWords", leave out "wordCount": the list has ${counted(entries.length, 'word')}.`,
    );
  }

  for (let trying = size ?? smallestLikely(entries); trying < largest; trying++) {
    const placement = placeEntries(entries, contextFor(trying), WORK_FOR_A_SIZE);
    if (isComplete(placement) && placement.isPolite) return placement;
  }
  const last = lastTry(entries, contextFor(largest));
  if (isComplete(last)) return last;
  throw refusal([{ entries: last.unplaced, fault: 'noRoom' }], limits, largest < MAX_SIZE);
}

function isComplete({ unplaced }: Placement): boolean {
  return unplaced.length === 0;
}

/** Words that cross make the better puzzle, so lanes are for when a short search fails. */
function lastTry(entries: WordEntry[], context: PlacementContext): Placement {
  const searched = placeEntries(entries, context, WORK_FOR_A_SIZE);
  if (isComplete(searched) && searched.isPolite) return searched;
  const inLanes = placeInLanes(entries, context);
  if (isComplete(inLanes)) return inLanes;
  const longer = isComplete(searched) ? searched : placeEntries(entries, context, WORK_FOR_LAST_SIZE);
  return longer.unplaced.length <= inLanes.unplaced.length ? longer : inLanes;
}

/** An entry that is written twice counts once. "its" and "it's" are alike in a grid, but each is hidden and listed. */
function distinctEntries(list: WordList): { entries: WordEntry[]; surplus: WordEntry[] } {
  const byText = new Map<string, WordEntry>();
  for (const entry of list.entries) {
    if (!byText.get(entry.text)?.clue) byText.set(entry.text, entry);
  }
  const entries = [...byText.values()];
  return { entries: entries.slice(0, MAX_WORDS), surplus: entries.slice(MAX_WORDS) };
}

function lengthOf({ text }: WordEntry): number {
  return lettersOf(text).length;
}

/** Words share so few letters that a grid with fewer squares than they have is not worth a try. */
function smallestLikely(entries: WordEntry[]): number {
  const lengths = entries.map(lengthOf);
  const letters = lengths.reduce((total, length) => total + length, 0);
  return Math.max(MIN_SIZE, ...lengths, Math.ceil(Math.sqrt(letters)));
}

function checkEntries(entries: WordEntry[], surplus: WordEntry[], limits: Limits): void {
  const { size, language } = limits;
  const tooLong = entries.filter((entry) => lengthOf(entry) > size);
  const groups: Misfits[] = [
    { entries: tooLong, fault: 'tooLong' },
    { entries: entries.filter((entry) => lengthOf(entry) < MIN_WORD_LENGTH), fault: 'tooShort' },
    { entries: entries.filter(({ text }) => foreignLetters(text, language).length > 0), fault: 'foreign' },
    { entries: surplus, fault: 'tooMany' },
  ];
  const misfits = groups.filter((each) => each.entries.length > 0);
  if (misfits.length === 0) return;
  const fitsBiggerGrid = (entry: WordEntry) => tooLong.includes(entry) && lengthOf(entry) <= MAX_SIZE;
  throw refusal(
    misfits,
    limits,
    misfits.every((each) => each.entries.every(fitsBiggerGrid)),
  );
}

function refusal(groups: Misfits[], { size, language }: Limits, biggerGridHelps: boolean): Refusal {
  const textsOf = ({ entries }: Misfits) => entries.map(({ text }) => text);
  const misfits = [...new Set(groups.flatMap(({ entries }) => entries))];
  const named = misfits.slice(0, MAX_MISFITS_NAMED);
  const names = named.map(({ text, written = text }) => `'${written}'`);
  const sentence = phrase('wordSearch.misfits', {
    names,
    isNamed: FIT_FOR_MESSAGE.test(names.join(', ')),
    count: misfits.length,
    fault: groups.length === 1 ? at(groups, 0).fault : 'several',
    size,
    language: plainLanguage(language),
    most: MAX_WORDS,
    biggerGridHelps,
  });
  const details = {
    noRoom: `found no room in a grid of ${size} by ${size}`,
    tooLong: `cannot fit, with more than ${size} letters`,
    tooShort: 'cannot be hidden, with only one letter',
    foreign: `cannot be spelt in the "${language}" alphabet`,
    tooMany: `cannot fit, as a puzzle holds at most ${MAX_WORDS} words`,
  };
  const sentences = groups.map((group) => `${quoted(textsOf(group))} ${details[group.fault]}.`);
  return new Refusal('invalid-setup', sentence, {
    detail: `${sentences.join(' ')} Shorten the list, ${biggerGridHelps ? 'ask for a larger "size", ' : ''}or leave out "allWords".`,
    extras: { misfits: named.map(({ text }) => text) },
  });
}
