import { inRows } from '../../kit/arrays';
import { defineGame } from '../../kit/define-game';
import { cellAt } from '../../kit/grid';
import { phrase } from '../../kit/message';
import { invalidSetup, Refusal } from '../../kit/refusal';
import { adviser } from './adviser';
import { drawing } from './drawing';
import { besideGap, checkBoard, GAP, isSolved, shuffledTiles, swapped } from './tiles';
import type { SlidingPuzzleSetup, SlidingPuzzleTypes } from './types';

const SIZES = { easy: 4, medium: 5, hard: 6 };

export const slidingPuzzle = defineGame<SlidingPuzzleTypes>({
  kind: 'sliding-puzzle',
  title: phrase('sliding.title'),
  howToPlay: phrase('sliding.howToPlay'),
  creator: phrase('sliding.creator'),
  seats: { min: 1, max: 1 },
  checksMoves: true,
  showsLegalMoves: true,
  drawing,
  ...adviser,
  scoring: {
    better: 'fewer',
    boards: {
      'sliding-puzzle-easy': phrase('sliding.board.easy'),
      'sliding-puzzle-medium': phrase('sliding.board.medium'),
      'sliding-puzzle-hard': phrase('sliding.board.hard'),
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
        phrase('sliding.difficultyAndBoard'),
        'Give either "difficulty" or "board", not both: a board has its own size.',
      );
    }
    checkBoard(board);
    return { difficulty: null, board };
  },
  deal(setup, { random }) {
    const size = sizeOf(setup);
    return { size, tiles: setup.board?.flat() ?? shuffledTiles(size, random), turns: 0 };
  },
  greeting: ({ tiles }) => phrase('sliding.greeting', { last: tiles.length - 1 }),

  legalMoves: ({ tiles, size }) => besideGap(tiles, size).map((tile) => ({ tile })),

  play({ tiles, size, turns }, { tile }) {
    const movable = besideGap(tiles, size);
    if (!movable.includes(tile)) {
      const fault = tile < tiles.length ? `Tile ${tile} is not next to the gap.` : `There is no tile ${tile}.`;
      const choices = movable.map(String);
      throw new Refusal('illegal-move', phrase('sliding.notBesideGap', { choices }), {
        detail: `${fault} You can slide ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(choices)}.`,
      });
    }
    const next = { size, tiles: swapped(tiles, tile, GAP), turns: turns + 1 };
    return {
      state: next,
      result: { from: cellAt(tiles.indexOf(tile), size), to: cellAt(tiles.indexOf(GAP), size) },
      message: isSolved(next.tiles)
        ? phrase('sliding.solved', { turns: next.turns })
        : phrase('sliding.slid', { tile }),
    };
  },

  outcomes: ({ tiles }) => (isSolved(tiles) ? ['won'] : null),
  view: ({ tiles, size, turns }) => ({ board: inRows(tiles, size), size, turns }),
  summary: ({ turns }) => phrase('sliding.summary', { turns }),
});

function sizeOf({ difficulty, board }: SlidingPuzzleSetup): number {
  return board === null ? SIZES[difficulty] : board.length;
}
