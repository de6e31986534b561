import { invalidSetup, type Refusal } from '../../refusal';
import { alphabetOf, checkListLanguage, lettersOf } from '../letters';
import { at, inRows } from '../lists';
import type { Dealing } from '../rules';
import type { WordEntry } from '../vocabulary';
import { counted } from '../wording';
import { fill } from './filler';
import { HEADINGS, MIN_WORD_LENGTH } from './lines';
import { place, type Site } from './placement';
import { Censor, type Draft } from './rudeness';
import { chooseShelf, draw, offersVariety, shortest } from './selection';
import { DEFAULTS } from './setup';
import { stockOf, type Stock } from './stock';
import type { WordSearchGenerated, WordSearchPuzzle } from './types';
import { quoted } from './wording';

/** For each random draw of words in turn, the most letters that it may have for each square of the grid. */
const DENSITIES = [0.85, 0.8, 0.7];
/** Budgets of work, as `place` counts it. */
const WORK_FOR_A_DRAW = 400_000;
const WORK_FOR_LAST_TRY = 3_000_000;
/** With plenty of words to choose from, a small grid gets fewer of them rather than only the very shortest. */
const SQUARES_PER_WORD = 6;

interface Attempt {
  draft: Draft;
  hidden: WordEntry[];
  misfits: WordEntry[];
}

export function generate(setup: WordSearchGenerated, { list, dictionary, random }: Dealing<unknown>): WordSearchPuzzle {
  if (!list) throw new TypeError('Word search needs its word list');
  const { size, wordCount, diagonals } = setup;
  const { language } = list;
  checkListLanguage(setup.language, language);

  const stock = stockOf(list);
  const count = wordCount ?? defaultCount(stock, size);
  if (count === 0 || count > at(stock.all.fitting, size)) throw tooFewWords(stock, size);

  const alphabet = alphabetOf(language);
  const censor = new Censor(dictionary.rudeWords(language), alphabet, size);
  const headings = HEADINGS.filter(({ down, across }) => diagonals || down === 0 || across === 0);
  const { draft, hidden, misfits } = hide(stock, count, { size, headings, censor, random });
  if (wordCount !== null && misfits.length > 0) {
    throw invalidSetup(
      `Only ${hidden.length} of the ${wordCount} words would fit, so choose a bigger grid or fewer words.`,
      `Only ${hidden.length} of ${wordCount} words could be placed in a ${size}×${size} grid, leaving no room for ` +
        `${quoted(misfits.map(({ text }) => text))}. Ask for a larger "size" or a smaller "wordCount".`,
    );
  }

  const { category } = at(hidden, 0);
  // Shuffled, as a place in the list or in the alphabet would be a clue.
  const words = random.shuffled(hidden.map(({ text }) => text));
  return {
    grid: inRows(fill(draft, alphabet, censor, random), size).map((row) => row.join('')),
    words: words.sort((one, other) => lettersOf(one).length - lettersOf(other).length),
    language,
    category: hidden.every((entry) => entry.category === category) ? category : null,
  };
}

function defaultCount({ all }: Stock, size: number): number {
  const most = offersVariety(all, DEFAULTS.wordCount, size) ? (size * size) / SQUARES_PER_WORD : at(all.fitting, size);
  return Math.min(DEFAULTS.wordCount, Math.floor(most));
}

/** Tries a few random draws, and then the list's shortest words: if any set fits, those are the likeliest. */
function hide(stock: Stock, count: number, site: Site): Attempt {
  const { size, random } = site;
  for (const density of DENSITIES) {
    const order = { count, size, room: density * size * size };
    const entries = draw(chooseShelf(stock, order, random), order, random);
    const attempt = entries && tryToHide(entries, site, WORK_FOR_A_DRAW);
    if (attempt?.misfits.length === 0) return attempt;
  }
  return tryToHide(shortest(stock.all, count), site, WORK_FOR_LAST_TRY);
}

function tryToHide(entries: WordEntry[], site: Site, budget: number): Attempt {
  const words = entries.map(({ text }) => lettersOf(text));
  const { draft, placed } = place(words, site, budget);
  return {
    draft,
    hidden: entries.filter((_, index) => placed[index]),
    misfits: entries.filter((_, index) => !placed[index]),
  };
}

function tooFewWords({ all, tooShort }: Stock, size: number): Refusal {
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
