import { dealt, followingHints } from '../../../scripts/bench/advice/following';
import { turnsBySquare } from '../../../scripts/bench/advice/where-is-it';
import { mean } from '../../../scripts/bench/figures';
import { whereIsIt as rules } from '../../../src/games/where-is-it/rules';
import { adviserInputOf } from '../../../src/kit/adviser-input';
import { range } from '../../../src/kit/arrays';
import { hintOf } from '../playing';

const hint = (hotSquare, guessed) =>
  hintOf(rules, adviserInputOf(rules, { setup: { size: 8 }, state: { size: 8, hotSquare, guessed } }));

test('following the hints averages at most 4.7 turns over the 64 squares', () => {
  expect(mean(turnsBySquare(8))).toBeLessThanOrEqual(4.7);
});

test.each(range(9).map((step) => step + 4))('on size %i, the hints find it in no more turns than that', (size) => {
  const end = followingHints(rules, dealt(rules, { size }, { seed: `size ${size}` }));
  expect(end.guessed.length).toBeLessThanOrEqual(size);
});

test.each([
  [9, [], /^It could be anywhere/],
  [9, [0], /^Orange .* leave 3 places/],
  [5, [0], /^Yellow .* leave 12 places/],
  [63, [0], /^Black .* leave 48 places/],
])('with square %i hot and %j tried, the reason matches %s', (hotSquare, guessed, words) => {
  expect(hint(hotSquare, guessed).reason).toMatch(words);
});

test('the one square that fits is named as certain', () => {
  expect(hint(9, [0, 1, 8])).toEqual({ move: { row: 1, col: 1 }, reason: expect.stringContaining('Only this square') });
});
