import type { Game, MoveRequest } from '../../api/types';
import type { Cell } from '../parts/cells';

type Puzzle = Game<'sliding-puzzle'>;

export const GAP = 0;

/** The step that a tile takes, by the arrow key that pushes it. */
export const STEPS: Record<string, Cell> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};

export function placeOf({ view }: Puzzle, tile: number): Cell {
  const index = view.board.flat().indexOf(tile);
  return { row: Math.floor(index / view.size), col: index % view.size };
}

export function canSlide({ legalMoves }: Puzzle, tile: number): boolean {
  return legalMoves?.some((move) => move.tile === tile) ?? false;
}

/** The tiles that could follow one another into the gap by this step, the nearest first. */
export function queueFor(game: Puzzle, step: Cell): number[] {
  const { board } = game.view;
  const gap = placeOf(game, GAP);
  return board.flatMap((_, index) => board[gap.row - step.row * (index + 1)]?.[gap.col - step.col * (index + 1)] ?? []);
}

export function afterSlide(game: Puzzle, { tile }: MoveRequest<'sliding-puzzle'>): Puzzle {
  if (!canSlide(game, tile)) return game;
  const board = game.view.board.map((row) => row.map((each) => (each === tile ? GAP : each === GAP ? tile : each)));
  const turns = game.view.turns + 1;
  const slid = { ...game, score: turns, view: { ...game.view, board, turns } };
  const besideGap = Object.values(STEPS).flatMap((step) => queueFor(slid, step).slice(0, 1));
  return { ...slid, legalMoves: besideGap.map((each) => ({ tile: each })) };
}

export function foresee(game: Puzzle, move: MoveRequest<'sliding-puzzle'>): Puzzle | undefined {
  const slid = afterSlide(game, move);
  const isSolved = slid.view.board.flat().every((tile, index) => tile === GAP || tile === index + 1);
  return isSolved ? undefined : slid;
}
