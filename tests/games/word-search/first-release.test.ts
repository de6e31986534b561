import { wordSearch } from '../../../src/games/word-search/rules';
import { Random } from '../../../src/kit/random';
import { BUILT_IN_LISTS } from '../../../src/words/built-in';
import { createDictionary } from '../../../src/words/dictionary';
import { listOf } from '../../kit/letters/fixtures';
import { refusalOf, viewOf } from '../playing';
// Dealt by release 1.0.0, from these setups and seeds.
import RELEASED from './deals-1.0.0.json';
import { guess, readings } from './play';

const dictionary = createDictionary();

function dealAgain({ list: name, seed, setup }) {
  const list = BUILT_IN_LISTS.find(({ id }) => id === name) ?? listOf(RELEASED.lists[name].split(' '), name);
  const dealing = { random: new Random(seed), round: 1, seats: 1, previous: null, list, dictionary };
  return wordSearch.deal(wordSearch.upgrade.setup(setup), dealing);
}

const places = (state) => viewOf(wordSearch, state, true).unfound;
const rudeIn = ({ grid, words, language }) => {
  const text = readings(grid);
  return dictionary.rudeWords(language).filter((word) => text.includes(word) && !words.join().includes(word));
};

test.each(RELEASED.deals)('a stored setup of $list, size $setup.size, hides its words where 1.0.0 did', (released) => {
  const now = dealAgain(released);
  const then = { ...now, grid: released.grid.split(' '), words: released.words.split(',') };
  expect(places(now)).toEqual(places(then));

  // One square may change for each rude word, and none otherwise.
  const changed = [...now.grid.join(' ')].filter((letter, square) => letter !== released.grid[square]);
  const mended = rudeIn(then).filter((word) => !rudeIn(now).includes(word));
  expect(changed.length).toBeLessThanOrEqual(mended.length);
});

test('filler that 1.0.0 did not know to be rude is mended', () => {
  const roomy = RELEASED.deals.filter(({ setup }) => setup.size === 12);
  const rudeThen = roomy.map(({ grid, words, list }) =>
    rudeIn({ grid: grid.split(' '), words: words.split(','), language: list }),
  );
  expect(rudeThen.filter((words) => words.length > 0)).toHaveLength(4);
  expect(roomy.flatMap((released) => rudeIn(dealAgain(released)))).toEqual([]);
});

test('a stored game keeps its wrong guesses, and gains the new options', () => {
  const puzzle = { grid: ['cat', 'dog'], words: ['cat', 'dog'], language: 'en', category: null };
  const setup = wordSearch.upgrade.setup({ source: 'grid', puzzle, showWords: false });
  const state = wordSearch.upgrade.state({ ...puzzle, showWords: false, found: [], missed: ['owl'] });
  expect(wordSearch.options(setup, state)).toMatchObject({ allWords: false, backwards: true, clues: false });
  expect(refusalOf(() => guess(state, 'owl')).code).toBe('already-guessed');
  expect(viewOf(wordSearch, guess(state, 'hen').state, false)).toMatchObject({
    wrongGuesses: 2,
    words: [{ clue: null }, { clue: null }],
  });
});
