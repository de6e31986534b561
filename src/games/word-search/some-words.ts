import { at } from '../../kit/arrays';
import { counted } from '../../kit/details';
import { phrase } from '../../kit/message';
import { invalidSetup, type Refusal } from '../../kit/refusal';
import type { WordEntry, WordList } from '../../kit/vocabulary';
import { MAX_SIZE, MIN_WORD_LENGTH } from './lines';
import { placeEntries, type Placement, type PlacementContext } from './placement';
import { choosePool, drawWords, offersVariety, shortestWords } from './selection';
import { DEFAULTS } from './setup';
import { wordIndexOf, type WordIndex } from './word-index';
import { quoted } from './wording';

/** For each random draw of words in turn, the most letters that it may have for each square of the grid. */
const DENSITIES = [0.85, 0.8, 0.7];
/** Budgets of work, as `placeEntries` counts it. */
const WORK_FOR_A_DRAW = 400_000;
const WORK_FOR_LAST_TRY = 3_000_000;
/** With plenty of words to choose from, a small grid gets fewer of them rather than only the very shortest. */
const SQUARES_PER_WORD = 6;

/** Hides exactly `wordCount` words of a list, or without one as many as suit the grid. */
export function hideSomeWords(list: WordList, wordCount: number | null, context: PlacementContext): Placement {
  const { size } = context;
  const index = wordIndexOf(list);
  const count = wordCount ?? defaultCount(index, size);
  if (count === 0 || count > at(index.all.fitting, size)) throw tooFewWords(index, count, size);

  const placement = hide(index, count, context);
  const { hidden, unplaced } = placement;
  if (wordCount !== null && unplaced.length > 0) {
    const biggerGridHelps = size < MAX_SIZE;
    throw invalidSetup(
      phrase('wordSearch.someDoNotFit', { placed: hidden.length, wanted: wordCount, biggerGridHelps }),
      `Only ${hidden.length} of ${wordCount} words could be placed in a ${size}×${size} grid, leaving no room for ` +
        `${quoted(unplaced.map(({ text }) => text))}. Ask for ${biggerGridHelps ? 'a larger "size" or ' : ''}a smaller "wordCount".`,
    );
  }
  return placement;
}

function defaultCount({ all }: WordIndex, size: number): number {
  const most = offersVariety(all, DEFAULTS.wordCount, size) ? (size * size) / SQUARES_PER_WORD : at(all.fitting, size);
  return Math.min(DEFAULTS.wordCount, Math.floor(most));
}

/** Tries a few random draws, and then the list's shortest words: if any set fits, those are the likeliest. */
function hide(index: WordIndex, count: number, context: PlacementContext): Placement {
  const { size, random } = context;
  for (const density of DENSITIES) {
    const limits = { count, size, room: density * size * size };
    const entries = drawWords(choosePool(index, limits, random), limits, random);
    const attempt = entries && placeEntries(entries, context, WORK_FOR_A_DRAW);
    if (attempt?.unplaced.length === 0) return attempt;
  }
  return placeEntries(shortestWords(index.all, count), context, WORK_FOR_LAST_TRY);
}

function tooFewWords({ all, tooShort }: WordIndex, wanted: number, size: number): Refusal {
  const fitting = at(all.fitting, size);
  const tooLong = all.entries.slice(fitting);
  const biggerGridHelps = at(all.fitting, MAX_SIZE) >= Math.max(wanted, 1);
  const texts = (entries: WordEntry[]) => quoted(entries.map(({ text }) => text));
  const sentences = [
    `The word list has ${counted(fitting, 'word')} of ${MIN_WORD_LENGTH} to ${size} letters.`,
    tooLong.length > 0 && `Too long for a ${size}×${size} grid: ${texts(tooLong)}.`,
    tooShort.length > 0 && `Too short: ${texts(tooShort)}.`,
    `Ask for ${fitting > 0 ? `a "wordCount" of at most ${fitting}` : 'another "wordList"'}` +
      (biggerGridHelps ? ', or a larger "size".' : '.'),
  ];
  const message = phrase('wordSearch.tooFewWords', { fitting, shortest: MIN_WORD_LENGTH, size, biggerGridHelps });
  return invalidSetup(message, sentences.filter(Boolean).join(' '));
}
