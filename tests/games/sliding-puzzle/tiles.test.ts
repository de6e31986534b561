import { slidingPuzzle as rules } from '../../../src/games/sliding-puzzle/rules';
import { shuffledTiles } from '../../../src/games/sliding-puzzle/tiles';
import { inRows, range } from '../../../src/kit/arrays';
import { Random } from '../../../src/kit/random';
import { expectUniform } from '../counting';
import { deal, refusalOf, stepOf } from '../playing';

/**
 * Another argument than the one the rules use: each slide is one swap and moves the gap one step, so the swaps that
 * sort the board and the gap's steps from its corner must add up to an even number.
 */
function canBeSolved(tiles, size) {
  const gap = tiles.indexOf(0);
  let count = size - 1 - Math.floor(gap / size) + (size - 1 - (gap % size));
  const homes = tiles.map((tile) => (tile || tiles.length) - 1);
  for (const index of range(homes.length)) {
    while (homes[index] !== index) {
      const home = homes[index];
      [homes[index], homes[home]] = [homes[home], home];
      count++;
    }
  }
  return count % 2 === 0;
}

test.each(['easy', 'medium', 'hard'])('%s deals can be solved, and put the gap and tiles anywhere', (difficulty) => {
  const random = new Random(difficulty);
  const deals = range(1000).map(() => deal(rules, { difficulty }, { random }));
  expect(deals.filter(({ tiles, size }) => !canBeSolved(tiles, size))).toEqual([]);
  const squares = deals[0].tiles.length;
  for (const tile of [0, 1, 2, squares - 1]) {
    expectUniform(
      deals.map(({ tiles }) => tiles.indexOf(tile)),
      squares,
    );
  }
});

test('2×2 deals are exactly the positions that sliding reaches, less the solved one, and equally likely', () => {
  const solved = '1230';
  const reached = new Set([solved]);
  for (const position of reached) {
    const state = { size: 2, tiles: [...position].map(Number), turns: 0 };
    for (const move of rules.legalMoves(state)) reached.add(stepOf(rules, state, move).state.tiles.join(''));
  }
  reached.delete(solved);

  const random = new Random('small');
  const deals = range(3300).map(() => shuffledTiles(2, random).join(''));
  expect(new Set(deals)).toEqual(reached);
  expectUniform(deals, 11);
});

test.each([3, 4, 5, 6])('a given board of size %i is accepted just when it can be solved', (size) => {
  const random = new Random(`given ${size}`);
  const boards = range(100).map(() => random.shuffled(range(size * size)));
  const accepted = boards.map((tiles) => !refusalOf(() => rules.setUp({ board: inRows(tiles, size) })));
  expect(accepted).toEqual(boards.map((tiles) => canBeSolved(tiles, size)));
});
