import { BUILT_IN_RULEBOOK as rulebook } from '../../src/app/games';
import { BUILT_IN_GAMES } from '../../src/games';
import { refusalOf, refused } from './playing';

test.each(BUILT_IN_GAMES)('$kind is found by its kind', (rules) => {
  expect(rulebook.rulesOf(rules.kind)).toBe(rules);
});

test.each(['chess', 'constructor', ''])('asking for "%s" is told the kinds there are', (kind) => {
  expect(refusalOf(() => rulebook.rulesOf(kind))).toEqual(
    refused('not-found', BUILT_IN_GAMES.map((rules) => rules.kind).join(', ')),
  );
});

test('no two games share a leaderboard', () => {
  const boards = BUILT_IN_GAMES.flatMap(({ scoring }) => Object.keys(scoring?.boards ?? {}));
  expect(boards).toEqual([...new Set(boards)]);
});
