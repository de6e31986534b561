import { range } from '../../../src/kit/arrays';
import type { Samples } from '../playouts';

export const samples: Samples = {
  requests: [{ pairs: 2 }, { pairs: 5 }],
  forbiddenMoves: ({ faces }) => [{ card: faces.length }],

  withOtherSecrets(state, random) {
    const shown = [state.upCard, ...(state.missedCards ?? [])];
    const isHidden = (card) => !shown.includes(card) && !state.matchedFaces.includes(state.faces[card]);
    const hiddenFaces = random.shuffled(
      range(state.faces.length)
        .filter(isHidden)
        .map((card) => state.faces[card]),
    );
    return { ...state, faces: state.faces.map((face, card) => (isHidden(card) ? hiddenFaces.pop() : face)) };
  },
};
