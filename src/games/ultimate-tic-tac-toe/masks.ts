import { range } from '../../kit/arrays';
import { EMPTY } from '../tic-tac-toe/marks';
import { winningSquares } from '../tic-tac-toe/tactics';

// A mask is a set of nine squares, or of nine boards, as nine bits. Look-up tables keep the search fast.

export const ALL_NINE = 0b111_111_111;

const NINE = range(9);
const MEMBERS = range(ALL_NINE + 1).map((mask) => NINE.filter((index) => hasBit(mask, index)));
const COMPLETIONS = Uint16Array.from(MEMBERS, (members) => {
  const squares = NINE.map((index) => (members.includes(index) ? 'X' : EMPTY));
  return maskOf(winningSquares(squares.join(''), 'X'));
});

export function hasBit(mask: number, index: number): boolean {
  return (mask & (1 << index)) !== 0;
}

function maskOf(members: readonly number[]): number {
  return members.reduce((mask, index) => mask | (1 << index), 0);
}

export function membersOf(mask: number): readonly number[] {
  return MEMBERS[mask] ?? [];
}

/** The places that would each make three in a row with those held, whether or not they are free. */
export function completionsOf(held: number): number {
  return COMPLETIONS[held] ?? 0;
}
