import { wordSearch } from '../../../src/games/word-search/rules';
import { Random } from '../../../src/kit/random';
import { dictionaryOf } from '../../kit/letters/fixtures';
import { stepOf } from '../playing';

export function deal(request, { list = null, seed = 'seed', dictionary = dictionaryOf() } = {}) {
  const dealing = { random: new Random(seed), round: 1, seats: 1, previous: null, list, dictionary };
  return wordSearch.deal(wordSearch.setUp(request), dealing);
}

export function guess(state, move, dictionary = dictionaryOf()) {
  return stepOf(wordSearch, state, typeof move === 'string' ? { word: move } : move, dictionary);
}

export function guessAll(state, moves, dictionary = dictionaryOf()) {
  return moves.reduce((before, move) => guess(before, move, dictionary).state, state);
}

/** Every row, column and diagonal, both ways, read without the game's own code. */
export function readings(grid, { diagonals = true } = {}) {
  const lines = {};
  grid.forEach((letters, row) =>
    [...letters].forEach((letter, col) => {
      const names = [`row${row}`, `col${col}`, ...(diagonals ? [`fall${row - col}`, `rise${row + col}`] : [])];
      for (const name of names) lines[name] = (lines[name] ?? '') + letter;
    }),
  );
  const text = Object.values(lines).join(' ');
  return `${text} ${[...text].reverse().join('')}`;
}
