import { hangman } from '../../../src/games/hangman/rules';
import { listOf } from '../../kit/letters/fixtures';
import { deal, playAll, read, refusalOf, refused, viewOf } from '../playing';

const WORDS = ['cat', 'dog', 'fish', 'mouse', 'rabbit'];
const PETS = listOf(WORDS, 'en', 'pets');

const guess = (state, letters) =>
  playAll(
    hangman,
    state,
    [...new Set(letters)].map((letter) => ({ letter })),
  );
const ENDINGS = {
  w: (state) => guess(state, state.answer),
  l: (state) => guess(state, 'jkqvxz'),
  r: (state) => ({ state }),
};

/** The last step of each round. Each letter says how one ends: won, lost or reset. */
function series(rounds, endings, seed = 'seed') {
  const steps = [];
  for (const ending of endings) {
    const round = steps.length + 1;
    const dealing = { seed: `${seed} ${round}`, list: PETS, round, previous: steps.at(-1)?.state ?? null };
    steps.push(ENDINGS[ending](deal(hangman, { rounds }, dealing)));
  }
  return steps;
}

const answers = (steps) => steps.map(({ state }) => state.answer);

test('a loss or a reset does not end a series, and the round after its last starts another', () => {
  const states = series(4, 'wlrwwl').map(({ state }) => state);
  expect(states.map(hangman.scoring.score)).toEqual([1, 1, 1, 2, 1, 1]);
  expect(states.map((state) => viewOf(hangman, state, true).roundsLeft)).toEqual([3, 2, 1, 0, 3, 2]);
  expect(states.map(hangman.scoring.carriesOn)).toEqual([true, true, true, false, true, true]);
});

test('a series of one ends with its word', () => {
  expect(series(1, 'ww').map(({ state }) => hangman.scoring.score(state))).toEqual([1, 1]);
});

test.each([3, 4, 5])('every series of %i has that many different words, also past the end of the list', (rounds) => {
  for (const seed of 'abcde') {
    const words = answers(series(rounds, 'r'.repeat(rounds * 3), seed));
    const sizes = [0, 1, 2].map((index) => new Set(words.slice(index * rounds, (index + 1) * rounds)).size);
    expect(sizes).toEqual([rounds, rounds, rounds]);
  }
});

test('the words do not depend on how the rounds went', () => {
  expect(answers(series(5, 'lrlrl'))).toEqual(answers(series(5, 'wwwww')));
});

test('each round says which word of its series it is', () => {
  const states = series(2, 'rrr').map(({ state }) => state);
  const places = ['Word 1 of 2', 'Word 2 of 2', 'Word 1 of 2'];
  expect(states.map((state) => read(hangman.greeting(state)).split('.')[0])).toEqual(places);
  expect(states.map((state) => hangman.drawing.draw(viewOf(hangman, state, false), read)[0])).toEqual(places);
});

test('the end of a round says how the series stands', () => {
  const [first, , last] = series(3, 'wrl');
  expect(first.message).toContain('You solved 1 so far, with 2 words to go.');
  expect(last.message).toContain('That was the last word. You solved 1 of 3.');
});

test('a streak has no rounds, and only a streak is standard', () => {
  expect(viewOf(hangman, deal(hangman, {}, { list: PETS }), false).roundsLeft).toBeNull();
  expect([{}, { rounds: 5 }].map((request) => hangman.scoring.isStandard(hangman.setUp(request)))).toEqual([
    true,
    false,
  ]);
});

test('a series needs enough different words', () => {
  const list = listOf([...WORDS, 'cat'], 'en', 'pets');
  expect(refusalOf(() => deal(hangman, { rounds: 6 }, { list }))).toEqual(refused('invalid-setup', '5 words'));
  expect(refusalOf(() => deal(hangman, { rounds: 1, word: 'cat' }))).toEqual(refused('invalid-setup', 'not both'));
});
