import fc from 'fast-check';
import { permuted } from '../../../src/games/hangman/permutation';
import { hangman } from '../../../src/games/hangman/rules';
import { range } from '../../../src/kit/arrays';
import { Random } from '../../../src/kit/random';
import { dictionaryOf, listOf, SPELLING_LISTS, watchedList } from '../../kit/letters/fixtures';
import { refusalOf, stepOf, viewOf } from '../playing';

const dictionary = dictionaryOf();
const PETS = listOf(['cat', 'dog', 'fish', 'mouse', 'rabbit'], 'en', 'pets');

function deal(request, { list = null, previous = null, round = 1, seed = 'seed' } = {}) {
  const random = new Random(`${seed}:${round}`);
  return hangman.deal(hangman.setUp(request), { random, round, seats: 1, previous, list, dictionary });
}
const guess = (state, letter) => stepOf(hangman, state, { letter }, dictionary);
const guessAll = (state, letters) => [...letters].reduce((before, letter) => guess(before, letter).state, state);

/** Plays only the listed moves that are right. */
function solve(start) {
  return hangman.legalMoves(start).reduce((state, { letter }) => {
    const step = hangman.outcomes(state) ? null : guess(state, letter);
    return step?.result.correct ? step.state : state;
  }, start);
}

function series(list, rounds, finish = solve, request = {}) {
  const states = [];
  for (let round = 1; round <= rounds; round++) {
    states.push(finish(deal(request, { list, round, previous: states.at(-1) ?? null })));
  }
  return states;
}

describe('a round', () => {
  test('hides only letters, and lists guesses alphabetically', () => {
    expect(viewOf(hangman, guessAll(deal({ word: "Didn't" }), 'tZDk'), false)).toMatchObject({
      puzzle: "d_d_'t",
      guessed: ['d', 'k', 't', 'z'],
      wrong: ['k', 'z'],
      guessesLeft: 4,
      wordCount: null,
      answer: null,
    });
  });

  test('answers each guess', () => {
    const state = deal({ word: 'élève' });
    expect(guess(state, 'E\u0301')).toMatchObject({
      message: 'Good guess!',
      result: { letter: 'e', correct: true, count: 3 },
    });
    expect(guess(state, 'k')).toMatchObject({ message: "Sorry, no 'k'", result: { correct: false, count: 0 } });
  });

  test('draws a piece for each wrong guess, and is lost at the sixth', () => {
    const states = range(7).map((wrong) => guessAll(deal({ word: 'zoo' }), 'abcdef'.slice(0, wrong)));
    const ink = states.map((state) => viewOf(hangman, state, false).gallows.replace(/\s/g, '').length);
    expect(ink.map((marks) => marks - ink[0])).toEqual(range(7));
    expect(states.map((state) => hangman.outcomes(state))).toEqual([...Array(6).fill(null), ['lost']]);
    expect(guess(states[5], 'f').message).toBe(`Sorry, no 'f'. The answer was "zoo". You solved 0 in a row.`);
    expect(viewOf(hangman, states[6], true).answer).toBe('zoo');
  });

  test.each(['ab', '7', ' ', '_', '😀', 'ж', '\u0301', '\ud800'])('refuses %j', (letter) => {
    expect(refusalOf(() => guess(deal({ word: 'cat' }), letter)).code).toBe('illegal-move');
  });

  test('refuses a repeat, whatever its case or accent', () => {
    expect(refusalOf(() => guess(guessAll(deal({ word: 'cat' }), 'e'), 'É')).code).toBe('already-guessed');
  });

  test('n opens ñ in English but not in Spanish', () => {
    const puzzle = (language) => viewOf(hangman, guessAll(deal({ word: 'niño', language }), 'n'), false).puzzle;
    expect([puzzle('en'), puzzle('es')]).toEqual(['n_ñ_', 'n___']);
  });

  test.each(Object.entries(SPELLING_LISTS))('in %s is won from moves that betray nothing', (language, words) => {
    const states = words.map((word) => deal({ word, language }));
    for (const state of states) {
      expect(hangman.legalMoves(state)).toEqual(hangman.legalMoves(states[0]));
      expect(viewOf(hangman, state, false).puzzle).toMatch(/^[_'ʼ]+$/);
      expect(viewOf(hangman, solve(state), true)).toMatchObject({ puzzle: state.answer, streak: 1 });
    }
  });

  test('any Latin word is either refused or can be won', () => {
    const unit = fc.integer({ min: 0x20, max: 0x36f }).map((code) => String.fromCodePoint(code));
    const property = fc.property(
      fc.string({ unit, maxLength: 4 }),
      fc.constantFrom('en', 'tr', 'da', 'lt'),
      (word, language) => {
        let state;
        try {
          state = deal({ word, language });
        } catch (error) {
          return error.code === 'invalid-setup';
        }
        return hangman.outcomes(state) === null && hangman.outcomes(solve(state))?.[0] === 'won';
      },
    );
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe('options', () => {
  test.each([
    { word: '123' },
    { word: 'a_b' },
    { word: 'ёжик' },
    { word: 'cat', wordList: 'animals' },
    { word: 'cat', language: 'xx' },
    { language: 'fr' },
  ])('%j is refused', (request) => {
    expect(refusalOf(() => deal(request, { list: PETS })).code).toBe('invalid-setup');
  });

  test('a given word is secret and not standard, and later rounds use the default list', () => {
    const setup = hangman.setUp({ word: 'cat' });
    expect(hangman.options(setup, deal({ word: 'cat' }))).toEqual({
      wordList: null,
      language: 'en',
      rounds: null,
      clues: false,
    });
    expect([hangman.wordList(setup, 1), hangman.wordList(setup, 2)]).toEqual([null, 'default']);
    expect(hangman.scoring.isStandard(setup)).toBe(false);
    expect(hangman.scoring.isStandard(hangman.setUp({ wordList: 'default', language: 'en' }))).toBe(true);
  });
});

describe('a streak', () => {
  test('grows with each win, and repeats no answer until the list is used up', () => {
    const states = series(PETS, 12);
    expect(states.map((state) => hangman.scoring.score(state))).toEqual(range(12).map((index) => index + 1));
    expect(viewOf(hangman, states[0], true)).toMatchObject({ category: 'pets', wordCount: 5 });
    for (const start of range(8)) {
      expect(new Set(states.slice(start, start + 5).map(({ answer }) => answer)).size).toBe(5);
    }
  });

  test('does not repeat a given word', () => {
    const answers = series(PETS, 5, solve, { word: 'dog' }).map(({ answer }) => answer);
    expect(answers.sort()).toEqual(PETS.entries.map(({ text }) => text));
  });

  test('is the score of the round that ends it, by a loss or a reset', () => {
    const reset = deal({}, { list: PETS, round: 3, previous: series(PETS, 2)[1] });
    for (const previous of [reset, guessAll(reset, 'jkqvxz')]) {
      expect([hangman.scoring.score(previous), hangman.scoring.carriesOn(previous)]).toEqual([2, false]);
      expect(hangman.scoring.score(deal({}, { list: PETS, round: 4, previous }))).toBe(0);
    }
  });

  test('meets the same answers as a run of losses with the same seed', () => {
    const answers = (finish) => series(PETS, 7, finish).map(({ answer }) => answer);
    expect(answers((state) => state)).toEqual(answers(solve));
  });

  test('neither grows in store nor reads the list again', () => {
    const watched = watchedList(5000);
    const [first] = series(watched.list, 1);
    watched.reads = 0;
    const states = series(watched.list, 1000, (state) => ({ ...state, guessed: [...state.answer] }));
    expect(hangman.scoring.score(states[999])).toBe(1000);
    expect(watched.reads).toBeLessThan(5000);
    expect(JSON.stringify(states[999]).length).toBeLessThan(JSON.stringify(first).length + 30);
  });

  test('every key gives a permutation', () => {
    const property = fc.property(fc.integer({ min: 1, max: 150 }), fc.string(), (size, key) => {
      const order = range(size).map((position) => permuted(position, size, key));
      expect(order.sort((one, other) => one - other)).toEqual(range(size));
    });
    fc.assert(property, { seed: 1, numRuns: 25 });
  });
});
