import type { Cell } from '../../kit/grid';
import type { WhereIsItResult } from './types';

export type Color = WhereIsItResult['color'];

export function colorOf(guess: Cell, hot: Cell): Color {
  const rows = Math.abs(guess.row - hot.row);
  const cols = Math.abs(guess.col - hot.col);
  if (rows === 0 && cols === 0) return 'red';
  if (rows <= 1 && cols <= 1) return 'orange';
  return rows === 0 || cols === 0 ? 'yellow' : 'black';
}
