import fc from 'fast-check';
import { wordSearch } from '../../../src/games/word-search/rules';
import { range } from '../../../src/kit/arrays';
import { foreignLetters } from '../../../src/kit/letters';
import { BUILT_IN_LISTS } from '../../../src/words/built-in';
import { dictionaryOf, listOf, SPELLING_LISTS, watchedList } from '../../kit/letters/fixtures';
import { refusalOf } from '../playing';
import { deal, guess, guessAll, readings } from './play';

const everything = BUILT_IN_LISTS.find(({ id }) => id === 'everything');
const seeds = (count) => range(count).map(String);
const absent = ({ grid, words }, options = {}) =>
  words.filter((word) => !readings(grid, options).includes(word.replace(/[^\p{L}]|ʼ/gu, '')));

test('a default grid has twelve words on one theme, and grids use all eight directions', () => {
  const states = seeds(40).map((seed) => deal({}, { list: everything, seed }));
  for (const state of states) {
    const theme = everything.entries.filter(({ category }) => category === state.category).map(({ text }) => text);
    expect(new Set(state.words).size).toBe(12);
    expect(theme).toEqual(expect.arrayContaining(state.words));
    expect(absent(state)).toEqual([]);
  }
  const directions = states.flatMap((state) => state.words.map((word) => guess(state, word).result.direction));
  expect(new Set(directions).size).toBe(8);
  expect(deal({}, { list: everything, seed: '0' })).toEqual(states[0]);
});

test('any list gives a square grid that holds its words and can be won', () => {
  const word = fc.string({ unit: fc.constantFrom(...'abcdeéñß'), minLength: 2, maxLength: 6 });
  const property = fc.property(
    fc.uniqueArray(word, { minLength: 1, maxLength: 8 }),
    fc.integer({ min: 7, max: 20 }),
    fc.boolean(),
    (words, size, diagonals) => {
      const state = deal({ size, diagonals }, { list: listOf(words), seed: words.join() });
      expect(state.grid.map((row) => row.length)).toEqual(Array(size).fill(size));
      expect(state.words.toSorted()).toEqual(words.toSorted());
      expect(absent(state, { diagonals })).toEqual([]);
      expect(wordSearch.outcomes(guessAll(state, words))).toEqual(['won']);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each(Object.entries(SPELLING_LISTS))('a list in %s fills the grid with its own letters', (language, words) => {
  const state = deal({ size: 10 }, { list: listOf(words, language) });
  expect(state.grid.join('')).toMatch(/^\p{Ll}{100}$/u);
  expect(foreignLetters(state.grid.join(''), language)).toEqual([]);
  expect(absent(state)).toEqual([]);
  expect(wordSearch.outcomes(guessAll(state, words))).toEqual(['won']);
});

test.each([
  ['inside others, and palindromes', 8, ['ice cream', 'cream', 'ice', 'level', 'noon', 'star', 'rats']],
  ['that take every square', 6, ['abcdef', 'ghijkl', 'mnopqr', 'stuvwx', 'yzazby', 'cxdwev']],
  ['that fit only by overlapping', 6, ['planet', 'plane', 'bright', 'right', 'monkey', 'jumped', 'wizard', 'frosty']],
])('keeps words %s', (_, size, words) => {
  for (const seed of seeds(10)) {
    const state = deal({ size, wordCount: words.length }, { list: listOf(words), seed });
    expect(state.words.toSorted()).toEqual(words.toSorted());
    expect(absent(state)).toEqual([]);
  }
});

describe('words that cannot fit', () => {
  const crowd = listOf([...'abcdefg'].map((letter) => letter.repeat(6)));
  const mixed = listOf(['cat', 'dog', 'hippopotamus', 'a']);

  test('are named when their number was asked for', () => {
    expect(refusalOf(() => deal({ size: 6, wordCount: 7 }, { list: crowd }))).toMatchObject({
      code: 'invalid-setup',
      detail: expect.stringMatching(/Only 6 of 7 .* "([a-g])\1{5}"\./),
    });
    expect(refusalOf(() => deal({ wordCount: 4 }, { list: mixed })).detail).toMatch(/"hippopotamus".*"a"/);
  });

  test('are otherwise left out, unless none is left', () => {
    expect(deal({ size: 6 }, { list: crowd }).words).toHaveLength(6);
    expect(deal({}, { list: mixed }).words.toSorted()).toEqual(['cat', 'dog']);
    expect(refusalOf(() => deal({}, { list: listOf(['hippopotamus']) })).detail).toContain('"hippopotamus"');
  });
});

describe('rude words', () => {
  // Harmless stand-ins, made of the list's own letters so that chance spells them often.
  const rude = ['tea', 'ret', 'sat', 'aes', 'tt'];
  const list = listOf(['stare', 'rates', 'east', 'rest', 'trees', 'arts', 'erase', 'star']);
  const rudeIn = ({ grid }) => rude.filter((word) => readings(grid).includes(word));

  test('are spelt neither by filler nor by neighbouring words', () => {
    const dictionary = dictionaryOf([], rude);
    expect(seeds(20).flatMap((seed) => rudeIn(deal({}, { list, seed }))).length).toBeGreaterThan(20);
    expect(seeds(20).flatMap((seed) => rudeIn(deal({}, { list, seed, dictionary })))).toEqual([]);
  });

  test('within a listed word do not keep it out', () => {
    expect(deal({}, { list: listOf(['steam']), dictionary: dictionaryOf([], rude) }).words).toEqual(['steam']);
  });
});

test('a long list is not read again for the next deal', () => {
  const watched = watchedList(5000);
  deal({}, { list: watched.list });
  watched.reads = 0;
  expect(deal({}, { list: watched.list, seed: 'next' }).words).toHaveLength(12);
  expect(watched.reads).toBeLessThan(200);
});
