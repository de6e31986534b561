import { hangman } from '../../../src/games/hangman/rules';
import { range } from '../../../src/kit/arrays';
import { Random } from '../../../src/kit/random';

/** The words of each day. */
function dailies(size, days) {
  const entries = range(size).map((index) => ({ text: 'a'.repeat(index + 1), category: null }));
  const list = { id: 'list', name: 'List', language: 'en', standard: true, entries };
  let setup = null;
  return range(days).map((day) => {
    setup = hangman.scoring.dailySetup(list, setup, new Random(`setup ${day}`));
    let previous = null;
    return range(setup.rounds).map((index) => {
      previous = hangman.deal(setup, { random: new Random(`${day} ${index}`), round: index + 1, previous, list });
      return previous.answer;
    });
  });
}

test.each([1, 4, 5, 6, 7, 8, 9, 13, 31])('a list of %i is used up before a daily word comes again', (size) => {
  const days = dailies(size, 2 * size);
  for (const words of days) expect(new Set(words).size).toBe(Math.min(size, 5));
  const all = days.flat();
  for (let start = 0; start < all.length; start += size)
    expect(new Set(all.slice(start, start + size)).size).toBe(size);
});

test('the second pass through a list has another order', () => {
  const all = dailies(30, 12).flat();
  expect(all.slice(30)).not.toEqual(all.slice(0, 30));
});
