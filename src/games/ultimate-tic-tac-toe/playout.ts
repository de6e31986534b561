import type { Random } from '../../kit/random';
import { membersOf } from './masks';
import { moveAt, type Position } from './position';

/** What a game is worth to a player. Their rival gets the rest of `WIN`. */
export const WIN = 1;
export const DRAW = 0.5;
export const LOSS = 0;

/** An xorshift generator, seeded from the game's: playouts need many cheap numbers, and no secrecy. */
export class FastRandom {
  private state: number;

  constructor(random: Random) {
    this.state = 1 + random.below(2 ** 31 - 1);
  }

  /** One member of a mask that has some. */
  pickFrom(mask: number): number {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    const members = membersOf(mask);
    return members[((this.state >>> 16) * members.length) >>> 16] ?? 0;
  }
}

/** What the game is worth to the player who has just moved, if it is over or the next move can win it. */
export function immediateValue(position: Position): number | null {
  if (position.playable === 0) return position.isWon ? WIN : DRAW;
  return position.canWinAtOnce() ? LOSS : null;
}

/** Plays on at random, but taking a board where one is on offer. Gives the value to the player who had just moved. */
export function playOut(position: Position, random: FastRandom): number {
  const firstToMove = position.toMove;
  let value = immediateValue(position);
  while (value === null) {
    const board = random.pickFrom(position.playable);
    const squares = position.takingSquares(position.toMove, board) || position.freeSquares(board);
    position.play(moveAt(board, random.pickFrom(squares)));
    value = immediateValue(position);
  }
  return position.toMove === firstToMove ? value : WIN - value;
}
