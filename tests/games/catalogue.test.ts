import { CATALOGUE, rulesOf } from '../../src/games/index';
import { refusalOf, refused } from './playing';

test.each(CATALOGUE)('$kind is found by its kind', (rules) => {
  expect(rulesOf(rules.kind)).toBe(rules);
});

test.each(['chess', 'constructor', ''])('asking for "%s" is told the kinds there are', (kind) => {
  expect(refusalOf(() => rulesOf(kind))).toEqual(refused('not-found', CATALOGUE.map((rules) => rules.kind).join(', ')));
});

test('no two games share a leaderboard', () => {
  const boards = CATALOGUE.flatMap(({ scoring }) => Object.keys(scoring?.boards ?? {}));
  expect(boards).toEqual([...new Set(boards)]);
});
