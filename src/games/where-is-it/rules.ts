import { inRows, range } from '../../kit/arrays';
import { cellAt, indexOf } from '../../kit/grid';
import { Refusal } from '../../kit/refusal';
import type { Rules } from '../../kit/rules';
import { counted, ordinal } from '../../kit/wording';
import { adviser } from './adviser';
import { colorOf } from './colors';
import { drawing } from './drawing';
import type { WhereIsItMove, WhereIsItState, WhereIsItTypes } from './types';

const DEFAULT_SIZE = 8;

const CLUES = {
  orange: 'Orange: so close! It is touching that square.',
  yellow: 'Yellow: getting warm! It is in that row or that column.',
  black: 'Black: cold! Try somewhere else.',
};

export const whereIsIt: Rules<WhereIsItTypes> = {
  kind: 'where-is-it',
  title: 'Where is it?',
  howToPlay:
    'One square is secretly hot. Pick a square, and its colour gives you a clue. Red: you found it! Orange: it is ' +
    'touching your square, at a side or a corner. Yellow: it is further off, in the same row or column. Black: none ' +
    'of those. Find it in as few turns as you can.',
  creator: "Parlour's take on the traditional hiding game of hot and cold.",
  seats: { min: 1, max: 1 },
  verb: 'guess',
  drawing,
  adviser,
  scoring: {
    better: 'fewer',
    boards: { 'where-is-it': 'Where is it?' },
    board: () => 'where-is-it',
    isStandard: ({ size }) => size === DEFAULT_SIZE,
    score: ({ guessed }) => guessed.length,
  },

  setUp: ({ size = DEFAULT_SIZE }) => ({ size }),
  options: ({ size }) => ({ size }),
  deal: ({ size }, { random, previous }) => ({
    size,
    hotSquare: random.pick(range(size * size).filter((square) => square !== previous?.hotSquare)),
    guessed: [],
  }),
  greeting: () => 'One square is hot. Can you find it?',

  legalMoves,

  play(state, move) {
    const { size, hotSquare } = state;
    if (move.row >= size || move.col >= size) {
      throw new Refusal('illegal-move', 'That square is off the board, so pick one that is on it.', {
        detail: `That square is off the board. Rows and columns go from 0 to ${size - 1}.`,
      });
    }
    const square = indexOf(move, size);
    if (state.guessed.includes(square)) {
      const example = JSON.stringify(legalMoves(state)[0]);
      throw new Refusal('already-guessed', 'You have already looked there, so try a new square.', {
        detail: `You have already looked there. Try a new square, such as ${example}.`,
      });
    }
    const guessed = [...state.guessed, square];
    const color = colorOf(move, cellAt(hotSquare, size));
    return {
      state: { ...state, guessed },
      result: { color },
      message: color === 'red' ? `You found it! It took ${counted(guessed.length, 'turn')}.` : CLUES[color],
    };
  },

  outcomes: ({ guessed, hotSquare }) => (guessed.at(-1) === hotSquare ? ['won'] : null),

  view({ size, hotSquare, guessed }, over) {
    const hot = cellAt(hotSquare, size);
    const seen = new Set(guessed);
    const colors = range(size * size).map((square) => (seen.has(square) ? colorOf(cellAt(square, size), hot) : null));
    return { board: inRows(colors, size), size, turns: guessed.length, hotSquare: over ? hot : null };
  },

  summary({ size, hotSquare, guessed }) {
    const { row, col } = cellAt(hotSquare, size);
    // The drawing numbers rows from 0 and the page from 1, but the first row is the first in both.
    const place = `the ${ordinal(row + 1)} row and the ${ordinal(col + 1)} column`;
    return `After ${counted(guessed.length, 'turn')}, it was still hiding in ${place}.`;
  },
};

function legalMoves({ size, guessed }: WhereIsItState): WhereIsItMove[] {
  const seen = new Set(guessed);
  return range(size * size)
    .filter((square) => !seen.has(square))
    .map((square) => cellAt(square, size));
}
