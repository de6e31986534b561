import type { Adviser, AdviserInput } from '../../kit/advice';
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
  isHeavy: ({ legalMoves }, level = 'hard') => level === 'hard' && legalMoves?.length !== 1,

  hint(input, random) {
    const position = positionIn(input);
    const result = search(position, TRIALS.hard, random);
    const reason = reasonFor(position, result, at(input.view.marks, input.seat));
    return { move: cellOf(placeOfMove(result.move)), reason };
  },

  bot(input, level, random) {
    const position = positionIn(input);
    const move = level === 'easy' ? greedyMove(position, random) : search(position, TRIALS[level], random).move;
    return cellOf(placeOfMove(move));
  },
};

function positionIn({ view, seat }: AdviserInput<UltimateTicTacToeTypes>): Position {
  return Position.of(view, at(view.marks, seat));
}

/** Takes a board if it can, with no thought for where that sends the other player. */
function greedyMove(position: Position, random: Random): number {
  const moves = position.moves();
  const takers = moves.filter((move) => position.takesBoard(move));
  return random.pick(takers.length > 0 ? takers : moves);
}
