import { invalidSetup, type Refusal } from '../../refusal';
import { alphabetOf, checkListLanguage, lettersOf, type Alphabet } from '../letters';
import { at, inRows } from '../arrays';
import type { Random } from '../random';
import type { DealContext } from '../rules';
import type { WordEntry } from '../vocabulary';
import { counted } from '../wording';
import { HEADINGS, MIN_WORD_LENGTH } from './lines';
import { placeWords, type PlacementContext } from './placement';
import { BLANK, Censor, type DraftGrid } from './censor';
import { choosePool, drawWords, offersVariety, shortestWords } from './selection';
import { DEFAULTS } from './setup';
import { wordIndexOf, type WordIndex } from './word-index';
import type { GeneratedSetup, WordSearchPuzzle } from './types';
import { quoted } from './wording';

const FILL_ATTEMPTS = 5;

/** For each random draw of words in turn, the most letters that it may have for each square of the grid. */
const DENSITIES = [0.85, 0.8, 0.7];
/** Budgets of work, as `placeWords` counts it. */
const WORK_FOR_A_DRAW = 400_000;
const WORK_FOR_LAST_TRY = 3_000_000;
/** With plenty of words to choose from, a small grid gets fewer of them rather than only the very shortest. */
const SQUARES_PER_WORD = 6;

interface Attempt {
  draft: DraftGrid;
  hidden: WordEntry[];
  unplaced: WordEntry[];
}

export function generatePuzzle(
  setup: GeneratedSetup,
  { list, dictionary, random }: DealContext<unknown>,
): WordSearchPuzzle {
  if (!list) throw new TypeError('Word search needs its word list');
  const { size, wordCount, diagonals } = setup;
  const { language } = list;
  checkListLanguage(setup.language, language);

  const index = wordIndexOf(list);
  const count = wordCount ?? defaultCount(index, size);
  if (count === 0 || count > at(index.all.fitting, size)) throw tooFewWords(index, size);

  const alphabet = alphabetOf(language);
  const censor = new Censor(dictionary.rudeWords(language), alphabet, size);
  const headings = HEADINGS.filter(({ down, across }) => diagonals || down === 0 || across === 0);
  const { draft, hidden, unplaced } = hide(index, count, { size, headings, censor, random });
  if (wordCount !== null && unplaced.length > 0) {
    throw invalidSetup(
      `Only ${hidden.length} of the ${wordCount} words would fit, so choose a bigger grid or fewer words.`,
      `Only ${hidden.length} of ${wordCount} words could be placed in a ${size}×${size} grid, leaving no room for ` +
        `${quoted(unplaced.map(({ text }) => text))}. Ask for a larger "size" or a smaller "wordCount".`,
    );
  }

  const { category } = at(hidden, 0);
  // Shuffled, as a place in the list or in the alphabet would be a clue.
  const words = random.shuffled(hidden.map(({ text }) => text));
  return {
    grid: inRows(fillBlanks(draft, alphabet, censor, random), size).map((row) => row.join('')),
    words: words.sort((one, other) => lettersOf(one).length - lettersOf(other).length),
    language,
    category: hidden.every((entry) => entry.category === category) ? category : null,
  };
}

function defaultCount({ all }: WordIndex, size: number): number {
  const most = offersVariety(all, DEFAULTS.wordCount, size) ? (size * size) / SQUARES_PER_WORD : at(all.fitting, size);
  return Math.min(DEFAULTS.wordCount, Math.floor(most));
}

/** Tries a few random draws, and then the list's shortest words: if any set fits, those are the likeliest. */
function hide(index: WordIndex, count: number, context: PlacementContext): Attempt {
  const { size, random } = context;
  for (const density of DENSITIES) {
    const limits = { count, size, room: density * size * size };
    const entries = drawWords(choosePool(index, limits, random), limits, random);
    const attempt = entries && tryToHide(entries, context, WORK_FOR_A_DRAW);
    if (attempt?.unplaced.length === 0) return attempt;
  }
  return tryToHide(shortestWords(index.all, count), context, WORK_FOR_LAST_TRY);
}

function tryToHide(entries: WordEntry[], context: PlacementContext, budget: number): Attempt {
  const words = entries.map(({ text }) => lettersOf(text));
  const { draft, placed } = placeWords(words, context, budget);
  return {
    draft,
    hidden: entries.filter((_, word) => placed[word]),
    unplaced: entries.filter((_, word) => !placed[word]),
  };
}

function tooFewWords({ all, tooShort }: WordIndex, size: number): Refusal {
  const fitting = at(all.fitting, size);
  const tooLong = all.entries.slice(fitting);
  const texts = (entries: WordEntry[]) => quoted(entries.map(({ text }) => text));
  const sentences = [
    `The word list has ${counted(fitting, 'word')} of ${MIN_WORD_LENGTH} to ${size} letters.`,
    tooLong.length > 0 && `Too long for a ${size}×${size} grid: ${texts(tooLong)}.`,
    tooShort.length > 0 && `Too short: ${texts(tooShort)}.`,
    `Ask for ${fitting > 0 ? `a "wordCount" of at most ${fitting}` : 'another "wordList"'}` +
      (tooLong.length > 0 ? ', or a larger "size".' : '.'),
  ];
  const choices = [fitting > 0 ? 'fewer words' : 'another list', ...(tooLong.length > 0 ? ['a bigger grid'] : [])];
  const message = `That list has ${fitting > 0 ? `only ${counted(fitting, 'word')}` : 'no words'} of ${MIN_WORD_LENGTH} to ${size} letters, so choose ${choices.join(' or ')}.`;
  return invalidSetup(message, sentences.filter(Boolean).join(' '));
}

/** Fills the blank squares with letters that help to spell nothing rude. */
function fillBlanks(draft: DraftGrid, alphabet: Alphabet, censor: Censor, random: Random): DraftGrid {
  // Borrowing the words' own letters keeps common or accented ones from showing where the words are.
  const used = draft.filter((letter) => letter !== BLANK);
  const supply = [...alphabet.letters, ...used, ...used];

  for (let attempt = 0; attempt < FILL_ATTEMPTS; attempt++) {
    const filled = [...draft];
    const settle = (square: number) => (letter: string) => {
      filled[square] = letter;
      return !censor.isRudeAt(filled, square);
    };
    const isComplete = draft.every(
      (letter, square) =>
        letter !== BLANK ||
        settle(square)(random.pick(supply)) ||
        random.shuffled(alphabet.letters).some(settle(square)),
    );
    if (isComplete) return filled;
  }
  throw invalidSetup(
    'That puzzle could not be made, so try again or choose another size.',
    'This grid could not be filled politely. Try another "seed" or "size".',
  );
}
