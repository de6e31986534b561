import { invalidSetup, Refusal } from '../../refusal';
import { foreignLetters, languageName, lettersOf } from '../letters';
import type { WordEntry, WordList } from '../vocabulary';
import { counted } from '../wording';
import { placeInLanes } from './lanes';
import { MAX_SIZE, MIN_SIZE, MIN_WORD_LENGTH } from './lines';
import { placeEntries, type Placement, type PlacementContext } from './placement';
import type { GeneratedSetup } from './types';
import { quoted } from './wording';

/** As many as `wordCount` may ask for. */
const MAX_WORDS = 100;
/** No grid is tried that has more letters to hide than this for each of its squares, unless it is the last. */
const MAX_DENSITY = 1;
/** Budgets of work, as `placeEntries` counts it. */
const WORK_FOR_A_SIZE = 400_000;
const WORK_FOR_LAST_SIZE = 3_000_000;
/** A player's message names the misfits only where it stays one short sentence. */
const FIT_FOR_MESSAGE = /^[\p{L}\p{M}\d '’,-]{1,60}$/u;

interface Misfits {
  entries: WordEntry[];
  /** What follows the names in a sentence. */
  fault: string;
}

/** Hides every entry of a list, in the smallest grid that it finds unless the setup has a size, or names the misfits. */
export function hideAllWords(
  list: WordList,
  { size, wordCount }: GeneratedSetup,
  contextFor: (size: number) => PlacementContext,
): Placement {
  const largest = size ?? MAX_SIZE;
  const { entries, surplus } = distinctEntries(list);
  checkEntries(entries, surplus, list.language, largest);
  if (wordCount !== null && wordCount !== entries.length) {
    throw invalidSetup(
      'Choose all the words or a number of them, but not both.',
      `With "allWords", leave out "wordCount": the list has ${counted(entries.length, 'word')}.`,
    );
  }

  for (let trying = size ?? smallestLikely(entries); trying < largest; trying++) {
    const placement = placeEntries(entries, contextFor(trying), WORK_FOR_A_SIZE);
    if (placement.unplaced.length === 0) return placement;
  }
  const context = contextFor(largest);
  const quick = placeEntries(entries, context, WORK_FOR_A_SIZE);
  if (quick.unplaced.length === 0) return quick;

  const last = placeInLanes(entries, context) ?? placeEntries(entries, context, WORK_FOR_LAST_SIZE);
  if (last.unplaced.length === 0) return last;
  throw refusal(
    [{ entries: last.unplaced, fault: `found no room in a grid of ${largest} by ${largest}` }],
    largest < MAX_SIZE,
  );
}

/**
 * Only an entry that is written twice counts once. "its" and "it's" are alike in a grid, but each is hidden and listed.
 * Reading stops early in a huge list, so `surplus` has only the first of the entries that are too many.
 */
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

function smallestLikely(entries: WordEntry[]): number {
  const lengths = entries.map(lengthOf);
  const letters = lengths.reduce((total, length) => total + length, 0);
  return Math.max(MIN_SIZE, ...lengths, Math.ceil(Math.sqrt(letters / MAX_DENSITY)));
}

function checkEntries(entries: WordEntry[], surplus: WordEntry[], language: string, size: number): void {
  const tooLong = entries.filter((entry) => lengthOf(entry) > size);
  const misfits = [
    { entries: tooLong, fault: `cannot fit, with more than ${size} letters` },
    {
      entries: entries.filter((entry) => lengthOf(entry) < MIN_WORD_LENGTH),
      fault: `cannot be hidden, with only one letter`,
    },
    {
      entries: entries.filter(({ text }) => foreignLetters(text, language).length > 0),
      fault: `cannot be spelt in the ${languageName(language)} alphabet`,
    },
    { entries: surplus, fault: `cannot fit, as a puzzle holds at most ${MAX_WORDS} words` },
  ].filter((each) => each.entries.length > 0);
  if (misfits.length === 0) return;
  throw refusal(
    misfits,
    misfits.length === 1 && tooLong.length > 0 && tooLong.every((entry) => lengthOf(entry) <= MAX_SIZE),
  );
}

function refusal(groups: Misfits[], biggerGridHelps: boolean): Refusal {
  const textsOf = ({ entries }: Misfits) => entries.map(({ text }) => text);
  const misfits = [...new Set(groups.flatMap(textsOf))];
  const names = new Intl.ListFormat('en-GB').format(misfits.map((text) => `'${text}'`));
  const subject = FIT_FOR_MESSAGE.test(names) ? names : counted(misfits.length, 'word');
  const fault = (groups.length === 1 ? groups[0]?.fault : undefined) ?? 'cannot be hidden';
  const remedy = `take ${misfits.length === 1 ? 'it' : 'them'} out${biggerGridHelps ? ' or choose a bigger grid' : ''}`;
  const sentences = groups.map((group) => `${quoted(textsOf(group))} ${group.fault}.`);
  return new Refusal('invalid-setup', `In that list, ${subject} ${fault}, so ${remedy}.`, {
    detail: `${sentences.join(' ')} Shorten the list, ${biggerGridHelps ? 'ask for a larger "size", ' : ''}or leave out "allWords".`,
    extras: { misfits },
  });
}
