import { hangman } from '../../../src/games/hangman/rules';
import { listOf } from '../../kit/letters/fixtures';
import { deal, hintOf, playAll, refusalOf, viewOf } from '../playing';

const start = deal(hangman, { word: 'ice cream' });
const play = (...guesses) =>
  playAll(
    hangman,
    start,
    guesses.map((text) => (text.length === 1 ? { letter: text } : { word: text })),
  );

test('the right word wins, and shows the answer', () => {
  const { state, move, result } = play('e', 'ICE-CREAM');
  expect(move).toEqual({ letter: '', word: 'ICE-CREAM' });
  expect(result).toEqual({ letter: '', word: 'ice cream', correct: true, count: 6 });
  expect(hangman.outcomes(state)).toEqual(['won']);
  expect(viewOf(hangman, state, true)).toMatchObject({
    puzzle: 'ice cream',
    guessed: ['e'],
    guessesLeft: 6,
    streak: 1,
  });
  expect(hangman.missedWords(state)).toEqual([]);
});

test('a wrong word costs one piece, and uncovers nothing', () => {
  const { state, result } = play('z', 'Ice dream');
  expect(result).toEqual({ letter: '', word: 'ice dream', correct: false, count: 0 });
  expect(viewOf(hangman, state, false)).toMatchObject({
    puzzle: '___ _____',
    wrong: ['z'],
    wrongWords: ['ice dream'],
    guessesLeft: 4,
    gallows: viewOf(hangman, play('z', 'q').state, false).gallows,
  });
  expect(hangman.legalMoves(state)).toHaveLength(25);
});

test('the sixth piece loses, and the answer is then missed', () => {
  const { state, message } = play('z', 'q', 'x', 'one', 'two', 'three');
  expect([hangman.outcomes(state), hangman.missedWords(state)]).toEqual([['lost'], [{ text: 'ice cream' }]]);
  expect(message).toBe('Sorry, it is not "three". The answer was "ice cream". You solved 0 in a row.');
});

test.each([
  [{ word: 'ICEDREAM!' }, 'already-guessed'],
  [{ word: '123' }, 'illegal-move'],
  [{ word: 'жук' }, 'illegal-move'],
  [{ word: 'cat', letter: 'c' }, 'invalid-request'],
  [{}, 'invalid-request'],
])('%j is refused as %s', (move, code) => {
  expect(refusalOf(() => playAll(hangman, play('ice dream').state, [move])).code).toBe(code);
});

test('a hint does not count an answer that has been tried', () => {
  const list = listOf(['cat', 'dog']);
  const dealt = deal(hangman, {}, { list });
  const { state } = playAll(hangman, dealt, [{ word: dealt.answer === 'cat' ? 'dog' : 'cat' }]);
  const { reason } = hintOf(hangman, { view: viewOf(hangman, state, false), options: { language: 'en' }, list });
  expect(reason).toContain('Only one answer');
});

test('a game that 1.0.0 stored takes a word', () => {
  const stored = {
    answer: 'cat',
    language: 'en',
    category: null,
    guessed: ['z'],
    solvedBefore: 2,
    wordCount: null,
    deck: null,
  };
  const { state } = playAll(hangman, hangman.upgrade.state(stored), [{ word: 'cot' }, { word: 'cat' }]);
  expect(viewOf(hangman, state, true)).toMatchObject({ guessesLeft: 4, streak: 3, clue: null, wordNumber: null });
});
