import { slidingPuzzle as rules } from '../../../src/games/sliding-puzzle/rules';
import { deal, playAll, read, refusalOf, refused, viewOf } from '../playing';
import { nearlySolved } from './samples';

const rows = (text) => text.split(' ').map((row) => [...row].map(Number));
const TWO_TO_GO = rows('123 406 758');
const slide = (board, ...tiles) =>
  playAll(
    rules,
    deal(rules, { board }),
    tiles.map((tile) => ({ tile })),
  );

test.each([
  [{}, 'easy', 4],
  [{ difficulty: 'easy' }, 'easy', 4],
  [{ difficulty: 'medium' }, 'medium', 5],
  [{ difficulty: 'hard' }, 'hard', 6],
])('%j is a standard %s puzzle of size %i', (request, difficulty, size) => {
  const setup = rules.setUp(request);
  expect(rules.options(setup)).toEqual({ difficulty, board: null });
  expect(viewOf(rules, deal(rules, request), false).size).toBe(size);
  expect([rules.scoring.board(setup), rules.scoring.isStandard(setup)]).toEqual([`sliding-puzzle-${difficulty}`, true]);
});

test.each([
  [3, 'easy'],
  [4, 'easy'],
  [5, 'medium'],
  [6, 'hard'],
])('a given board of size %i is dealt as it is, and belongs unranked to %s', (size, difficulty) => {
  const board = nearlySolved(size);
  const setup = rules.setUp({ board });
  expect(rules.options(setup)).toEqual({ difficulty: null, board });
  expect(viewOf(rules, deal(rules, { board }, { round: 2 }), false)).toEqual({ board, size, turns: 0 });
  expect([rules.scoring.board(setup), rules.scoring.isStandard(setup)]).toEqual([
    `sliding-puzzle-${difficulty}`,
    false,
  ]);
});

test.each([
  [{ board: TWO_TO_GO, difficulty: 'easy' }, 'not both'],
  [{ board: rows('123 4069 758') }, 'row 1 has 4'],
  [{ board: rows('123 406 759') }, 'Missing: 8'],
  [{ board: rows('123 446 758') }, 'Missing: 0'],
  [{ board: rows('123 456 780') }, 'solved already'],
  [{ board: rows('123 456 870') }, 'cannot be solved'],
])('%j is refused', (request, words) => {
  expect(refusalOf(() => rules.setUp(request))).toEqual(refused('invalid-setup', words));
});

test('a tile slides into the gap', () => {
  const { state, result } = slide(TWO_TO_GO, 5);
  expect(result).toEqual({ from: { row: 2, col: 1 }, to: { row: 1, col: 1 } });
  expect(viewOf(rules, state, false)).toEqual({ board: rows('123 456 708'), size: 3, turns: 1 });
  expect(rules.outcomes(state)).toBeNull();
  expect(read(rules.summary(state))).toContain('1 turn.');
});

test.each([
  ['at a corner of the gap', [1], 'You can slide 2, 4, 6 or 5.'],
  ['round the edge from the gap', [4, 3], 'Tile 3 is not next to the gap'],
  ['that the puzzle lacks', [9], 'There is no tile 9'],
])('a tile %s is refused', (_name, tiles, words) => {
  expect(refusalOf(() => slide(TWO_TO_GO, ...tiles))).toEqual(refused('illegal-move', words));
});

test('putting the tiles in order wins, and the score is the turns', () => {
  const { state, message } = slide(TWO_TO_GO, 5, 8);
  expect([rules.outcomes(state), rules.scoring.score(state)]).toEqual([['won'], 2]);
  expect(message).toContain('2 turns');
});
