import { range } from '../../src/kit/arrays';
import { Random } from '../../src/kit/random';
import { expectUniform } from '../games/counting';

function draws(seed, bound, count) {
  const random = new Random(seed);
  return range(count).map(() => random.below(bound));
}

test('a seed always gives the same numbers, and another seed gives others', () => {
  expect(draws('one', 1000, 200)).toEqual(draws('one', 1000, 200));
  expect(draws('two', 1000, 200)).not.toEqual(draws('one', 1000, 200));
});

test('the stream does not repeat itself', () => {
  expect(new Set(draws('long', 2 ** 32, 1000)).size).toBe(1000);
});

test('every number below the bound is as likely as the others', () => {
  const numbers = draws('dice', 6, 6000);
  expect(new Set(numbers)).toEqual(new Set(range(6)));
  expectUniform(numbers, 6);
});

test('a bound near the size of the range does not favour small numbers', () => {
  // A bare remainder would put half of these in the lowest third.
  const thirds = draws('large', 3 * 2 ** 30, 3000).map((number) => Math.floor(number / 2 ** 30));
  expectUniform(thirds, 3);
});

test('pick takes any item, and needs one', () => {
  const random = new Random('pick');
  expectUniform(
    range(900).map(() => random.pick(['a', 'b', 'c'])),
    3,
  );
  expect(() => random.pick([])).toThrow(RangeError);
});

test('shuffled gives every order equally often, and leaves its argument alone', () => {
  const random = new Random('shuffle');
  const letters = Object.freeze(['a', 'b', 'c', 'd']);
  expectUniform(
    range(4800).map(() => random.shuffled(letters).join('')),
    24,
  );
  expect(random.shuffled(letters).sort()).toEqual(letters);
  expect(random.shuffled([])).toEqual([]);
});
