import { botGame, meanTurnsWithHints } from '../../../scripts/bench/advice/memory';
import { memory as rules } from '../../../src/games/memory/rules';
import { adviserInputOf, askBot } from '../../../src/kit/adviser-input';
import { range } from '../../../src/kit/arrays';
import { Random } from '../../../src/kit/random';
import { deal, hintOf, stepOf } from '../playing';

/** The question after these flips, where cards 0 and 10 are twins, as are 1 and 11, and so on. */
function after(...cards) {
  let state = { ...deal(rules), faces: [...range(10), ...range(10)] };
  const history = cards.map((card) => {
    const step = stepOf(rules, state, { card });
    state = step.state;
    return { seat: 0, move: { card }, result: step.result };
  });
  return adviserInputOf(rules, { setup: rules.setUp({}), state }, { history });
}

test.each([
  ['a new card to start', [0, 1], 2, 'Try this new one'],
  ['a new card while the twin is unseen', [0, 1, 2], 3, 'has not been seen'],
  ['a twin that was seen', [0, 1, 11], 1, 'matches the one that is face up'],
  ['a pair that was seen', [0, 1, 2, 10], 10, 'Collect the pair'],
  ['the last pair', range(9).flatMap((card) => [card, card + 10]), 9, 'Only one pair is left'],
])('a hint points to %s', (_name, flips, card, words) => {
  expect(hintOf(rules, after(...flips))).toEqual({ move: { card }, reason: expect.stringContaining(words) });
});

test('following the hints averages the 15.62 turns of perfect memory', () => {
  // The mean of this many games has a standard error of about 0.02.
  expect(Math.abs(meanTurnsWithHints(1500) - 15.62)).toBeLessThan(0.07);
});

test.each([
  [2, ['easy', 'medium', 'hard']],
  [8, ['medium', 'hard']],
  [10, ['hard']],
])('a card seen %i flips earlier is remembered by %j', (flips, levels) => {
  const question = after(...range(flips), 10);
  const remembers = (level) =>
    range(10).every((seed) => askBot(rules, question, level, new Random(`${seed}`)).card === 0);
  expect(['easy', 'medium', 'hard'].filter(remembers)).toEqual(levels);
});

test.each([2, 10, 32])('easy bots finish a game of %i pairs', (pairs) => {
  for (const game of range(5)) expect(botGame(['easy', 'easy'], game, pairs).matchedFaces).toHaveLength(pairs);
});
