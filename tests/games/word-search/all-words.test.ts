import { Censor } from '../../../src/games/word-search/censor';
import { placeInLanes } from '../../../src/games/word-search/lanes';
import { wordSearch } from '../../../src/games/word-search/rules';
import { range } from '../../../src/kit/arrays';
import { alphabetOf } from '../../../src/kit/letters';
import { Random } from '../../../src/kit/random';
import { createDictionary } from '../../../src/words/dictionary';
import { listOf } from '../../kit/letters/fixtures';
import { hintOf, refusalOf, viewOf } from '../playing';
import { deal, guess, guessAll, readings } from './play';

const dictionary = createDictionary();
const SPELLINGS = `accident believe calendar disappear early ear earth famous grammar heard island knowledge library
  medicine naughty occasion particular question reign separate`.split(/\s+/);
const RUSSIAN = alphabetOf('ru').letters;

const dealAll = (words, request = {}, { language = 'en', seed = 'seed' } = {}) =>
  deal({ allWords: true, ...request }, { list: listOf(words, language), seed, dictionary });
const directionsOf = (state) => new Set(viewOf(wordSearch, state, true).unfound.map(({ direction }) => direction));

function misfitsOf(words, request = {}) {
  try {
    return dealAll(words, request) && [];
  } catch (error) {
    return error.extras.misfits;
  }
}

test('a class list is hidden whole, in a small grid, and the same each time', () => {
  const state = dealAll(SPELLINGS);
  expect(state.words.toSorted()).toEqual(SPELLINGS.toSorted());
  expect(SPELLINGS.filter((word) => !readings(state.grid).includes(word))).toEqual([]);
  expect(state.grid.length).toBeLessThanOrEqual(13);
  expect(dealAll(SPELLINGS)).toEqual(state);
  expect([dealAll(['cat']).grid.length, dealAll(['cat'], { size: 15 }).grid.length]).toEqual([6, 15]);
});

test('its options deal such a puzzle again', () => {
  const request = { allWords: true, backwards: false, clues: true };
  const options = wordSearch.options(wordSearch.setUp(request), dealAll(SPELLINGS, request));
  expect(options).toMatchObject({ ...request, wordCount: 20 });
  expect(dealAll(SPELLINGS, { ...options, preset: undefined }).words).toHaveLength(20);
  expect(refusalOf(() => dealAll(SPELLINGS, { wordCount: 12 })).detail).toContain('"wordCount"');
});

test('entries that are alike in a grid are each listed, and each found by its own spelling', () => {
  const words = ['its', "it's", 'ice cream', 'icecream', 'ice', 'côte', 'côté'];
  const state = dealAll([...words, 'its']);
  expect(state.words.toSorted()).toEqual(words.toSorted());
  expect(words.map((word) => guess(state, word).result.word)).toEqual(words);
  const lines = viewOf(wordSearch, state, true).unfound.map(({ from, to }) => ({ from, to }));
  expect(wordSearch.outcomes(guessAll(state, lines))).toEqual(['won']);
});

test.each([
  [true, ['down', 'down-forward', 'forward']],
  [false, ['down', 'forward']],
])('without backwards words, and with diagonals %s, words and hints read %j', (diagonals, allowed) => {
  const list = listOf(['star', 'rats', 'stop', 'pots', 'live', 'evil', 'was', 'saw']);
  const request = { backwards: false, diagonals };
  const states = range(10).map((seed) => deal({ ...request, allWords: seed % 2 === 0 }, { list, seed: `${seed}` }));
  expect([...new Set(states.flatMap((state) => [...directionsOf(state)]))].sort()).toEqual(allowed);
  for (const state of states) {
    const options = wordSearch.options(wordSearch.setUp(request), state);
    const hint = hintOf(wordSearch, { view: viewOf(wordSearch, state, false), options, listedWords: state.words });
    expect(hint.reason).not.toMatch(/left|\bup\b/);
  }
});

describe('thirty spellings of up to 13 letters, and 280 in all', () => {
  const times = (count, length) => Array(count).fill(length);
  const HARDEST = [
    times(21, 13),
    [...times(20, 13), ...times(10, 2)],
    [...times(22, 12), ...times(8, 2)],
    [...times(24, 11), ...times(4, 4)],
    [...times(25, 11), 3, 2],
    times(28, 10),
    [...times(10, 10), ...times(20, 9)],
    [...times(15, 11), ...times(10, 8), ...times(5, 7)],
  ];

  function randomLengths(random) {
    const lengths = times(22 + random.below(9), 2);
    for (let spare = 280 - 2 * lengths.length; spare > 0;) {
      const word = random.below(lengths.length);
      const growth = Math.min(spare, 13 - lengths[word], 1 + random.below(11));
      lengths[word] += growth;
      spare -= growth;
    }
    return lengths;
  }

  /** With a letter of its own for each word, no two can cross. */
  const unshared = (lengths) => lengths.map((length, word) => RUSSIAN[word].repeat(length));
  const jumbled = (letters) => (lengths, random) => [
    ...new Set(
      lengths.map((length) =>
        range(length)
          .map(() => random.pick(letters))
          .join(''),
      ),
    ),
  ];

  test('always fit in lanes, whatever their lengths', () => {
    const random = new Random('lengths');
    const context = { size: 20, censor: { rudeRuns: () => [] }, random };
    for (const lengths of [...HARDEST, ...range(300).map(() => randomLengths(random))]) {
      const { draft } = placeInLanes(listOf(unshared(lengths)).entries, context);
      expect(draft.filter(Boolean)).toHaveLength(lengths.reduce((sum, length) => sum + length));
    }
  });

  test.each([
    ['that share no letter', unshared],
    ['of any letters', jumbled(RUSSIAN)],
    ['of two letters', jumbled(['ж', 'щ'])],
  ])('%s are dealt, forwards only', (name, spell) => {
    const random = new Random(name);
    [...HARDEST, ...range(4).map(() => randomLengths(random))].forEach((lengths, index) => {
      const words = spell(lengths, random);
      const diagonals = index % 3 === 2;
      const state = dealAll(words, { backwards: false, diagonals }, { language: 'ru', seed: `${index}` });
      expect(state.words.toSorted()).toEqual(words.toSorted());
      expect(['forward', 'down', diagonals && 'down-forward']).toEqual(
        expect.arrayContaining([...directionsOf(state)]),
      );
    });
  });

  test('are arranged so that neighbouring lanes spell nothing rude', () => {
    const rude = ['абв', 'где', 'жзи'];
    const dealt = (words) =>
      range(10).map((seed) => {
        const random = new Random(`${seed}`);
        const { entries } = listOf(
          jumbled([...'абвгдежзи'])(times(21, 13), random).map((word) =>
            word.replace(/абв|вба|где|едг|жзи|изж/g, 'яяя'),
          ),
        );
        const { draft } = placeInLanes(entries, { size: 20, censor: new Censor(words, alphabetOf('ru'), 20), random });
        return new Censor(rude, alphabetOf('ru'), 20).rudeRuns(draft).length;
      });
    expect(Math.max(...dealt([]))).toBeGreaterThan(2);
    expect(dealt(rude)).toEqual(times(10, 0));
  });
});

describe('misfits', () => {
  const LONG = 'antidisestablishmentarianism';
  const CROWD = [...'abcdefg'].map((letter) => letter.repeat(6));

  test.each([
    [['cat', 'hippopotamus'], { size: 9 }, ['hippopotamus'], /'hippopotamus' .* more than 9 letters.* bigger grid/],
    [['cat', LONG], {}, [LONG], /more than 20 letters, so take it out\.$/],
    [['cat', 'a', 'i'], {}, ['a', 'i'], /'a' and 'i' .* one letter/],
    [['cat', 'жук'], {}, ['жук'], /English alphabet/],
    [[LONG, 'a', 'cat'], {}, [LONG, 'a'], /cannot be hidden/],
    [['cat', 'dr. dolittle'], { size: 6 }, ['dr. dolittle'], /1 word cannot fit/],
    [CROWD, { size: 6 }, [expect.stringMatching(/^(.)\1{5}$/)], /no room/],
  ])('of %j with %j are named', (words, request, misfits, message) => {
    const refusal = refusalOf(() => dealAll(words, request));
    expect(refusal).toMatchObject({ code: 'invalid-setup', message: expect.stringMatching(message) });
    expect(misfitsOf(words, request)).toEqual(misfits);
    for (const word of misfitsOf(words, request)) expect(refusal.detail).toContain(`"${word}"`);
  });

  test('are the words past the hundredth', () => {
    const words = range(103).map((number) => `${'abcdefghijk'[Math.floor(number / 10)]}${'mnopqrstuv'[number % 10]}`);
    expect(misfitsOf(words)).toEqual(words.slice(100));
    expect(misfitsOf(words.slice(0, 100))).toEqual([]);
  });
});
