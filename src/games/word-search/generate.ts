import { at, inRows } from '../../kit/arrays';
import { alphabetOf, checkListLanguage, clueOf, lettersOf, rowOf } from '../../kit/letters';
import type { DealContext } from '../../kit/rules';
import { hideAllWords } from './all-words';
import { Censor } from './censor';
import { fillBlanks, withoutRudeFiller } from './filler';
import { headingsFor } from './lines';
import { DEFAULTS } from './setup';
import { hideSomeWords } from './some-words';
import type { GeneratedSetup, WordSearchPuzzle, WordSearchState } from './types';

export function generatePuzzle(
  setup: GeneratedSetup,
  { list, dictionary, random }: DealContext<unknown>,
): WordSearchPuzzle & Pick<WordSearchState, 'clues'> {
  if (!list) throw new TypeError('Word search needs its word list');
  const { language } = list;
  checkListLanguage(setup.language, language);

  const alphabet = alphabetOf(language);
  const rudeWords = dictionary.rudeWords(language, setup.placedAround);
  const headings = headingsFor(setup);
  const contextFor = (size: number) => ({ size, headings, censor: new Censor(rudeWords, alphabet, size), random });
  const { draft, hidden } = setup.allWords
    ? hideAllWords(list, setup, contextFor)
    : hideSomeWords(list, setup.wordCount, contextFor(setup.size ?? DEFAULTS.size));

  // Shuffled, as a place in the list or in the alphabet would be a clue.
  const entries = random
    .shuffled(hidden)
    .sort((one, other) => lettersOf(one.text).length - lettersOf(other.text).length);
  const size = Math.sqrt(draft.length);
  let filled = fillBlanks(draft, alphabet, contextFor(size).censor, random);
  if (setup.placedAround !== 'all') {
    // Only the filler that spells one of the others is drawn again.
    const censor = new Censor(dictionary.rudeWords(language), alphabet, size);
    filled = fillBlanks(withoutRudeFiller(filled, draft, censor), alphabet, censor, random);
  }
  const { category } = at(hidden, 0);
  return {
    grid: inRows(filled, size).map(rowOf),
    words: entries.map(({ text }) => text),
    ...(entries.some(({ written }) => written) && { written: entries.map(({ text, written }) => written ?? text) }),
    clues: setup.clues ? entries.map((entry) => clueOf(entry, language)) : [],
    language,
    category: hidden.every((entry) => entry.category === category) ? category : null,
  };
}
