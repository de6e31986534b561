import { inRows, range } from '../../kit/arrays';
import { defineGame } from '../../kit/define-game';
import { cellAt, indexOf } from '../../kit/grid';
import { phrase } from '../../kit/message';
import { Refusal } from '../../kit/refusal';
import { adviser } from './adviser';
import { colorOf } from './colors';
import { drawing } from './drawing';
import type { WhereIsItMove, WhereIsItState, WhereIsItTypes } from './types';

const DEFAULT_SIZE = 8;

const CLUES = {
  orange: phrase('whereIsIt.orange'),
  yellow: phrase('whereIsIt.yellow'),
  black: phrase('whereIsIt.black'),
};

export const whereIsIt = defineGame<WhereIsItTypes>({
  kind: 'where-is-it',
  title: phrase('whereIsIt.title'),
  howToPlay: phrase('whereIsIt.howToPlay'),
  creator: phrase('whereIsIt.creator'),
  seats: { min: 1, max: 1 },
  verb: 'guess',
  checksMoves: true,
  showsLegalMoves: true,
  drawing,
  ...adviser,
  scoring: { better: 'fewer', score: ({ guessed }) => guessed.length },

  setUp: ({ size = DEFAULT_SIZE }) => ({ size }),
  deal: ({ size }, { random, previous }) => ({
    size,
    hotSquare: random.pick(range(size * size).filter((square) => square !== previous?.hotSquare)),
    guessed: [],
  }),
  greeting: () => phrase('whereIsIt.greeting'),

  legalMoves,

  play(state, move) {
    const { size, hotSquare } = state;
    if (move.row >= size || move.col >= size) {
      throw new Refusal('illegal-move', phrase('whereIsIt.offBoard'), {
        detail: `That square is off the board. Rows and columns go from 0 to ${size - 1}.`,
      });
    }
    const square = indexOf(move, size);
    if (state.guessed.includes(square)) {
      const example = JSON.stringify(legalMoves(state)[0]);
      throw new Refusal('already-guessed', phrase('whereIsIt.repeated'), {
        detail: `You have already looked there. Try a new square, such as ${example}.`,
      });
    }
    const guessed = [...state.guessed, square];
    const color = colorOf(move, cellAt(hotSquare, size));
    return {
      state: { ...state, guessed },
      result: { color },
      message: color === 'red' ? phrase('whereIsIt.found', { turns: guessed.length }) : CLUES[color],
    };
  },

  outcomes: ({ guessed, hotSquare }) => (guessed.at(-1) === hotSquare ? ['won'] : null),

  view({ size, hotSquare, guessed }, { over }) {
    const hot = cellAt(hotSquare, size);
    const seen = new Set(guessed);
    const colors = range(size * size).map((square) => (seen.has(square) ? colorOf(cellAt(square, size), hot) : null));
    return { board: inRows(colors, size), size, turns: guessed.length, hotSquare: over ? hot : null };
  },

  summary({ size, hotSquare, guessed }) {
    const { row, col } = cellAt(hotSquare, size);
    // The drawing numbers rows from 0 and the page from 1, but the first row is the first in both.
    return phrase('whereIsIt.summary', { turns: guessed.length, row: row + 1, column: col + 1 });
  },
});

function legalMoves({ size, guessed }: WhereIsItState): WhereIsItMove[] {
  const seen = new Set(guessed);
  return range(size * size)
    .filter((square) => !seen.has(square))
    .map((square) => cellAt(square, size));
}
