import type { Schemas } from '../../api/types';

export type Cell = Schemas['Cell'];

export function isSameCell(cell: Cell, other: Cell | null | undefined): boolean {
  return cell.row === other?.row && cell.col === other.col;
}

export function includesCell(cells: Cell[] | null, cell: Cell): boolean {
  return cells?.some((other) => isSameCell(cell, other)) ?? false;
}

/** What a screen reader says of a square. People count rows and columns from 1. */
export function cellLabel({ row, col }: Cell, ...notes: (string | false | null)[]): string {
  return [`Row ${row + 1}, column ${col + 1}`, ...notes.filter(Boolean)].join(', ');
}
