import { hangman } from '../../../src/games/hangman/rules';
import type { Samples } from '../playouts';

export const samples: Samples = {
  requests: [{ word: "Didn't we go?" }, { word: 'piñata', language: 'es' }, { rounds: 2 }],

  // Half of them right, or hardly a game would be won.
  candidateMoves(state) {
    const moves = hangman.legalMoves(state);
    const right = moves.filter(({ letter }) => state.answer.includes(letter));
    return right.length > 0 ? moves.flatMap((move, index) => [move, right[index % right.length]]) : moves;
  },
  forbiddenMoves: () => [{ letter: '7' }, { letter: 'ab' }],

  withOtherSecrets(state, random) {
    const unguessed = hangman.legalMoves(state).map(({ letter }) => letter);
    return {
      ...state,
      answer: [...state.answer]
        .map((letter) => (unguessed.includes(letter) ? random.pick(unguessed) : letter))
        .join(''),
      deck: state.deck && { ...state.deck, key: [...state.deck.key].reverse().join('') },
    };
  },
};
