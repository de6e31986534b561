import type { Adviser } from '../../kit/advice';
import { at } from '../../kit/arrays';
import type { Random } from '../../kit/random';
import { cellOf } from './places';
import { placeOfMove, Position } from './position';
import { reasonFor } from './reasons';
import { search } from './search';
import type { UltimateTicTacToeTypes } from './types';

/** How many games each searching level tries out for a move. */
const TRIALS = { medium: 100, hard: 7000 };

export const adviser: Adviser<UltimateTicTacToeTypes> = {
  hasHeavySearch: ({ legalMoves }, level = 'hard') => level === 'hard' && legalMoves?.length !== 1,

  hint(view, { seat, random }) {
    const mark = at(view.marks, seat);
    const position = Position.of(view, mark);
    const result = search(position, TRIALS.hard, random);
    const reason = reasonFor(position, result, mark);
    return { move: cellOf(placeOfMove(result.move)), reason };
  },

  bot(view, { seat, level, random }) {
    const position = Position.of(view, at(view.marks, seat));
    const move = level === 'easy' ? greedyMove(position, random) : search(position, TRIALS[level], random).move;
    return cellOf(placeOfMove(move));
  },
};

/** Takes a board if it can, with no thought for where that sends the other player. */
function greedyMove(position: Position, random: Random): number {
  const moves = position.moves();
  const takers = moves.filter((move) => position.takesBoard(move));
  return random.pick(takers.length > 0 ? takers : moves);
}
