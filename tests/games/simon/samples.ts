import { simon } from '../../../src/games/simon/rules';
import { viewOf } from '../playing';
import type { Samples } from '../playouts';

function buttonsLeft(state) {
  const { sequence, entered } = viewOf(simon, state, false);
  return sequence.slice(entered);
}

export const samples: Samples = {
  // Mostly right, or hardly a game would pass its second button.
  candidateMoves: (state) => [
    ...simon.legalMoves(state),
    ...Array(8).fill({ buttons: buttonsLeft(state).slice(0, 1) }),
    ...Array(8).fill({ buttons: buttonsLeft(state) }),
  ],
  forbiddenMoves: (state) => [{ buttons: [...buttonsLeft(state), 'red'] }],

  withOtherSecrets: (state, random) => ({
    ...state,
    sequence: [...state.sequence].map((digit, index) => (index <= state.longest ? digit : random.below(4))).join(''),
  }),
};
