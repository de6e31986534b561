import { inRows } from '../../kit/arrays';
import { cellAt } from '../../kit/grid';
import { invalidSetup, Refusal } from '../../kit/refusal';
import type { Rules } from '../../kit/rules';
import { counted } from '../../kit/wording';
import { adviser } from './adviser';
import { drawing } from './drawing';
import { besideGap, checkBoard, GAP, isSolved, shuffledTiles, swapped } from './tiles';
import type { SlidingPuzzleSetup, SlidingPuzzleTypes } from './types';

const SIZES = { easy: 4, medium: 5, hard: 6 };
const ANY_OF = new Intl.ListFormat('en-GB', { type: 'disjunction' });

export const slidingPuzzle: Rules<SlidingPuzzleTypes> = {
  kind: 'sliding-puzzle',
  title: 'Sliding puzzle',
  howToPlay:
    'The numbered tiles are mixed up, and there is one gap. On each turn, slide a tile that is next to the gap into ' +
    'it. Put the tiles in order, row by row from 1 at the top left, with the gap at the end, in as few turns as you ' +
    'can. Every puzzle can be solved.',
  creator:
    'Usually credited to Noyes Chapman, a postmaster in Canastota, New York, in the 1870s. It became a craze in 1880.',
  seats: { min: 1, max: 1 },
  verb: 'move',
  drawing,
  adviser,
  scoring: {
    better: 'fewer',
    boards: {
      'sliding-puzzle-easy': 'Sliding puzzle, easy (4×4)',
      'sliding-puzzle-medium': 'Sliding puzzle, medium (5×5)',
      'sliding-puzzle-hard': 'Sliding puzzle, hard (6×6)',
    },
    board(setup) {
      const size = sizeOf(setup);
      if (size <= SIZES.easy) return 'sliding-puzzle-easy';
      return size === SIZES.medium ? 'sliding-puzzle-medium' : 'sliding-puzzle-hard';
    },
    isStandard: ({ board }) => board === null,
    score: ({ turns }) => turns,
    isFixed: ({ board }) => board !== null,
  },

  setUp({ difficulty, board }) {
    if (!board) return { difficulty: difficulty ?? 'easy', board: null };
    if (difficulty) {
      throw invalidSetup(
        'Choose a difficulty or a puzzle of your own, but not both.',
        'Give either "difficulty" or "board", not both: a board has its own size.',
      );
    }
    checkBoard(board);
    return { difficulty: null, board };
  },
  options: ({ difficulty, board }) => ({ difficulty, board }),
  deal(setup, { random }) {
    const size = sizeOf(setup);
    return { size, tiles: setup.board?.flat() ?? shuffledTiles(size, random), turns: 0 };
  },
  greeting: ({ tiles }) => `Slide the tiles into order, from 1 to ${tiles.length - 1}!`,

  legalMoves: ({ tiles, size }) => besideGap(tiles, size).map((tile) => ({ tile })),

  play({ tiles, size, turns }, { tile }) {
    const movable = besideGap(tiles, size);
    if (!movable.includes(tile)) {
      const fault = tile < tiles.length ? `Tile ${tile} is not next to the gap.` : `There is no tile ${tile}.`;
      const choices = ANY_OF.format(movable.map(String));
      throw new Refusal('illegal-move', `Only a tile next to the gap can slide, so pick ${choices}.`, {
        detail: `${fault} You can slide ${choices}.`,
      });
    }
    const next = { size, tiles: swapped(tiles, tile, GAP), turns: turns + 1 };
    return {
      state: next,
      result: { from: cellAt(tiles.indexOf(tile), size), to: cellAt(tiles.indexOf(GAP), size) },
      message: isSolved(next.tiles) ? `You solved it in ${counted(next.turns, 'turn')}!` : `You slid tile ${tile}.`,
    };
  },

  outcomes: ({ tiles }) => (isSolved(tiles) ? ['won'] : null),
  view: ({ tiles, size, turns }) => ({ board: inRows(tiles, size), size, turns }),
  summary: ({ turns }) => `You stopped after ${counted(turns, 'turn')}.`,
};

function sizeOf({ difficulty, board }: SlidingPuzzleSetup): number {
  return board === null ? SIZES[difficulty] : board.length;
}
