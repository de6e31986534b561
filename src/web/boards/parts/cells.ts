import type { Schemas } from '../../api/types';

export type Cell = Schemas['Cell'];

export function isSameCell(cell: Cell, other: Cell | null | undefined): boolean {
  return cell.row === other?.row && cell.col === other.col;
}

export function includesCell(cells: Cell[] | null, cell: Cell): boolean {
  return cells?.some((other) => isSameCell(cell, other)) ?? false;
}

/** As people count rows and columns. */
export function fromOne({ row, col }: Cell): Cell {
  return { row: row + 1, col: col + 1 };
}
