import { wordSearch } from '../../../src/games/word-search/rules';
import { dictionaryOf } from '../../kit/letters/fixtures';
import { read, refusalOf, viewOf } from '../playing';
import { deal, guess, guessAll } from './play';

const LISTED = {
  character: 'down',
  cin: 'forward',
  cout: 'forward',
  cplusplus: 'up',
  double: 'down',
  else: 'forward',
  float: 'up',
  for: 'down',
  if: 'forward',
  integer: 'forward',
  string: 'up',
  while: 'backward',
};
const UNLISTED = { sea: 'up-forward', bee: 'down-forward', rule: 'up-backward', ease: 'up-forward' };
const dictionary = dictionaryOf([...Object.keys(UNLISTED), 'loops', 'at']);
const classic = deal({ preset: 'classic' });
const span = (fromRow, fromCol, row, col) => ({ from: { row: fromRow, col: fromCol }, to: { row, col } });

describe('the classic grid', () => {
  test.each(Object.entries({ ...LISTED, ...UNLISTED }))('has %s running %s', (word, direction) => {
    const { result, message } = guess(classic, word, dictionary);
    expect(result).toMatchObject({ word, found: true, direction, listed: word in LISTED });
    expect(message).toBe(
      word in LISTED
        ? `FOUND IT IN THE ${direction.toUpperCase()} DIRECTION!`
        : `Bonus word! "${word}" is a real word, but not one of the hidden ones.`,
    );
    expect(guess(classic, { from: result.from, to: result.to }, dictionary).result).toEqual(result);
  });

  test.each(['loops', 'at', 'sfs', 'ccuel', 'жук'])('counts %s as a wrong guess', (word) => {
    expect(guess(classic, word, dictionary)).toMatchObject({
      message: 'NOT FOUND!',
      result: { word, found: false, direction: null, from: null, to: null, listed: false },
    });
  });

  test('scores listed words less wrong guesses, and never below 0', () => {
    expect(wordSearch.scoring.score(guessAll(classic, ['loops']))).toBe(0);
    const state = guessAll(classic, ['loops', 'sea', 'cin', 'cout', 'for'], dictionary);
    expect(wordSearch.scoring.score(state)).toBe(2);
    expect(viewOf(wordSearch, state, false)).toMatchObject({ wordsFound: 4, wrongGuesses: 1 });
  });

  test('is won by the last listed word', () => {
    const [last, ...others] = Object.keys(LISTED);
    const before = guessAll(classic, [...others, 'sea'], dictionary);
    const { state, message } = guess(before, last);
    expect([wordSearch.outcomes(before), wordSearch.outcomes(state)]).toEqual([null, ['won']]);
    expect(message).toContain('score of 12');
  });

  test('tells which listed words were missed', () => {
    const state = guessAll(classic, [...Object.keys(LISTED).slice(2), 'sea', 'loops'], dictionary);
    expect(wordSearch.missedWords(state)).toEqual([{ text: 'character' }, { text: 'cin' }]);
  });

  test('shows a word once it is found or the game is over', () => {
    const shown = (over) =>
      viewOf(wordSearch, guessAll(classic, ['cin']), over).words.flatMap(({ word }) => word ?? []);
    expect([shown(false), shown(true)]).toEqual([['cin'], Object.keys(LISTED)]);
  });
});

describe('a guess', () => {
  test('of show-puzzle only looks', () => {
    expect(guess(classic, 'show-puzzle')).toBeNull();
  });

  test.each([
    ['cout', ' C-OUT! '],
    ['cout', span(8, 3, 8, 0)],
    ['sea', 'SÉA'],
    ['loops', 'Loops'],
    [span(0, 0, 0, 2), 'sfs'],
    [span(0, 0, 0, 3), span(0, 3, 0, 0)],
  ])('of %j is repeated by %j', (first, second) => {
    const state = guessAll(classic, [first], dictionary);
    expect(refusalOf(() => guess(state, second, dictionary)).code).toBe('already-guessed');
  });

  test.each([
    [{}, 'invalid-request'],
    [{ from: { row: 0, col: 0 } }, 'invalid-request'],
    [{ word: 'cin', ...span(7, 1, 7, 3) }, 'invalid-request'],
    [{ word: '123' }, 'illegal-move'],
    [span(0, 0, 1, 2), 'illegal-move'],
    [span(0, 0, 0, 0), 'illegal-move'],
    [span(0, 0, 0, 9), 'illegal-move'],
  ])('of %j is refused as %s', (move, code) => {
    expect(refusalOf(() => guess(classic, move)).code).toBe(code);
  });

  test('may mark a listed word from its end', () => {
    expect(guess(classic, span(8, 3, 8, 0)).result).toMatchObject({ word: 'cout', ...span(8, 0, 8, 3) });
  });

  test('that finds a bonus word is counted apart, in the summary and in the drawing', () => {
    const state = guessAll(classic, ['cout', span(0, 0, 3, 0)], dictionaryOf(['plus']));
    expect(read(wordSearch.summary(state))).toMatch(/^You found 1 of 12 words and 1 bonus word with 0 wrong/);
    expect(wordSearch.drawing.draw(viewOf(wordSearch, state, false), read).slice(-2)).toEqual([
      'Bonus words: plus',
      'Words found: 1   Wrong guesses: 0',
    ]);
  });

  test('may mark any other word from its end, once', () => {
    const words = dictionaryOf(['plus']);
    const { state, result } = guess(classic, span(0, 0, 3, 0), words);
    expect(result).toMatchObject({ word: 'plus', found: true, listed: false, direction: 'up', ...span(3, 0, 0, 0) });
    for (const again of [span(0, 0, 3, 0), span(3, 0, 0, 0)]) {
      expect(refusalOf(() => guess(state, again, words)).code).toBe('already-guessed');
    }
  });

  test('may mark a listed word from its end, although it reads as one that is found', () => {
    const state = guessAll(deal({ grid: ['star'], words: ['star', 'rats'] }), ['star']);
    expect(guess(state, span(0, 0, 0, 3)).result).toMatchObject({ word: 'rats', listed: true });
  });

  test('is counted however many were wrong, while the state stops growing', () => {
    const nonsense = Array.from({ length: 400 }, (_, index) =>
      `${index + 100}`.replace(/\d/g, (digit) => 'bdjkmqvxyz'[digit]),
    );
    const [earlier, later] = [300, 400].map((count) => guessAll(classic, nonsense.slice(0, count)));
    expect(viewOf(wordSearch, later, false).wrongGuesses).toBe(400);
    expect(JSON.stringify(later)).toHaveLength(JSON.stringify(earlier).length);
    expect(refusalOf(() => guess(later, nonsense[200])).code).toBe('already-guessed');
  });

  test('must say where a shown word is', () => {
    const state = deal({ preset: 'classic', showWords: true });
    expect(refusalOf(() => guess(state, 'cout')).code).toBe('illegal-move');
    expect(guess(state, span(8, 0, 8, 3)).result.listed).toBe(true);
    expect(guess(state, 'sea', dictionary).result.found).toBe(true);
  });

  test('may take any copy of a word, once', () => {
    const { state, result } = guess(deal({ grid: ['CAT', 'dog', 'c a t'], words: ['cat', 'dog'] }), span(2, 0, 2, 2));
    expect(result).toMatchObject({ listed: true, ...span(2, 0, 2, 2) });
    expect(refusalOf(() => guess(state, span(0, 0, 0, 2))).code).toBe('already-guessed');
  });

  test("forgives accents and joined letters, but not the language's own letters", () => {
    const state = deal({ grid: ['cœur', 'maße', 'niño'], words: ['cœur', 'maße', 'niño'], language: 'es' });
    const found = ['coeur', 'MASSE', 'nin\u0303o', 'nino'].map((word) => guess(state, word).result.found);
    expect(found).toEqual([true, true, true, false]);
  });
});

describe('options', () => {
  test.each([
    [{ grid: ['cat'] }, '"words"'],
    [{ words: ['cat'] }, '"grid"'],
    [{ grid: [], words: ['cat'] }, '1 to 20'],
    [{ grid: ['a'.repeat(21)], words: ['aa'] }, '1 to 20'],
    [{ grid: ['cat', 'do'], words: ['cat'] }, 'Row 1'],
    [{ grid: ['cat', 'd0g'], words: ['cat'] }, 'only letters'],
    [{ grid: ['cat', 'dog'], words: ['cat', 'tdo'] }, '"tdo"'],
    [{ grid: ['cat'], words: ['a'] }, '"a"'],
    [{ preset: 'classic', grid: ['cat'], words: ['cat'] }, 'not both'],
    [{ preset: 'classic', size: 10, wordList: 'animals' }, '"size", "wordList"'],
  ])('%j is refused', (request, cause) => {
    expect(refusalOf(() => deal(request))).toMatchObject({
      code: 'invalid-setup',
      detail: expect.stringContaining(cause),
    });
  });

  test('are standard when they equal the defaults', () => {
    const isStandard = (request) => wordSearch.scoring.isStandard(wordSearch.setUp(request));
    expect(isStandard({ size: 9, wordCount: 12, diagonals: true, showWords: false })).toBe(true);
    const others = [
      { size: 10 },
      { wordCount: 3 },
      { diagonals: false },
      { showWords: true },
      { preset: 'classic' },
      { allWords: true },
      { backwards: false },
      { clues: true },
    ];
    expect(others.filter(isStandard)).toEqual([]);
  });
});

describe('with allowSlip, a line that would be wrong', () => {
  const drawn = (from, to) => ({ ...span(0, from, 0, to), allowSlip: true });
  const state = deal({ grid: ['qxotterzj'], words: ['otter'] });
  const OTTER = { word: 'otter', found: true, direction: 'forward', ...span(0, 2, 0, 6), listed: true };

  test.each([
    [1, 6],
    [3, 6],
    [2, 5],
    [2, 7],
    [7, 2],
  ])('finds a listed word that it misses by one square, as from %i to %i', (from, to) => {
    expect(guess(state, drawn(from, to), dictionary).result).toEqual(OTTER);
    expect(guess(state, span(0, from, 0, to), dictionary).result.found).toBe(false);
  });

  test('finds the listed word rather than a bonus word, which can be had afterwards', () => {
    const knowsAll = { has: () => true };
    const plural = deal({ grid: ['qxotterszj'], words: ['otter', 'qx'] });
    const slipped = guess(plural, drawn(2, 7), knowsAll);
    expect(slipped.result).toEqual(OTTER);
    expect(guess(slipped.state, drawn(2, 7), knowsAll).result).toMatchObject({ word: 'otters', listed: false });

    const exact = guess(plural, span(0, 2, 0, 7), knowsAll);
    expect(exact.message).toBe('Bonus word! "otters" is a real word, but not one of the hidden ones.');
    expect(guess(exact.state, drawn(2, 7), knowsAll).result).toEqual(OTTER);
  });

  test('does not find a longer listed word by going over a found one again', () => {
    const found = guess(deal({ grid: ['qxotterszj'], words: ['otter', 'otters'] }), 'otter', dictionary).state;
    expect(refusalOf(() => guess(found, drawn(2, 6), dictionary)).code).toBe('already-guessed');
  });

  test('costs nothing if it misses by one square a word that has been found', () => {
    const found = guess(deal({ grid: ['qxotterzj'], words: ['otter', 'qx'] }), 'otter', dictionary).state;
    expect(refusalOf(() => guess(found, drawn(2, 7), dictionary)).code).toBe('already-guessed');
  });

  test.each([
    [0, 6],
    [1, 7],
    [3, 7],
    [2, 4],
  ])('stays wrong if it misses by more, as from %i to %i', (from, to) => {
    expect(guess(state, drawn(from, to), dictionary).result.found).toBe(false);
  });
});
