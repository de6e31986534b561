import { dealt, followingHints } from '../../../scripts/bench/advice/following';
import { wordSearch as rules } from '../../../src/games/word-search/rules';
import { adviserInputOf } from '../../../src/kit/adviser-input';
import { BUILT_IN_LISTS } from '../../../src/words/built-in';
import { hintOf } from '../playing';

test('a hint marks a word from its first letter to its last', () => {
  const round = dealt(rules, { grid: ['xxt', 'xax', 'cxx'], words: ['cat'] });
  expect(hintOf(rules, adviserInputOf(rules, round))).toEqual({
    move: { from: { row: 2, col: 0 }, to: { row: 0, col: 2 } },
    reason: "A word of 3 letters starts at this 'c' and reads on a slant, up and to the right.",
  });
});

test.each([
  {},
  { size: 20, wordCount: 40, showWords: true },
  { preset: 'classic' },
  { grid: ['stop', 'noon'], words: ['stop', 'pots', 'top', 'noon'] },
  { grid: ['fuß'], words: ['fuss'], language: 'de' },
  { grid: ['côte', 'cote'], words: ['côte', 'côté'], language: 'fr', showWords: true },
  { grid: ['côte'], words: ['côte', 'côté'], language: 'fr' },
])('every hint finds a new listed word in %j', (request) => {
  const { found, words, missed } = followingHints(rules, dealt(rules, request, { list: BUILT_IN_LISTS[0] }));
  expect(found.map(({ word }) => word).sort()).toEqual(words.toSorted());
  expect(missed).toEqual([]);
});
