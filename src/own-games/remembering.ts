import type { Definition, Outcome } from '../kit/rules';

type Questions = Pick<Definition, 'outcomes' | 'legalMoves' | 'view' | 'seatToMove'>;

interface Answers {
  outcomes?: Outcome[] | null;
  legalMoves?: object[] | null;
  seatToMove?: number;
  /** By seat, while the game goes on. */
  views: object[];
}

/** One move asks the same of a state several times, and the guard makes two copies for each asking. */
export function remembering(game: Questions): Questions {
  const known = new WeakMap<object, Answers>();
  function answersFor(state: unknown): Answers {
    if (typeof state !== 'object' || state === null) return { views: [] };
    let answers = known.get(state);
    if (!answers)
      known.set(state, (answers = { outcomes: undefined, legalMoves: undefined, seatToMove: undefined, views: [] }));
    return answers;
  }

  const seatToMove = game.seatToMove?.bind(game);
  return {
    ...(seatToMove && { seatToMove: (state) => (answersFor(state).seatToMove ??= seatToMove(state)) }),
    outcomes(state) {
      const answers = answersFor(state);
      return answers.outcomes === undefined ? (answers.outcomes = game.outcomes(state) ?? null) : answers.outcomes;
    },
    legalMoves: (state) => (answersFor(state).legalMoves ??= game.legalMoves(state)),
    view(state, viewpoint) {
      const { seat, over } = viewpoint;
      if (over || seat === null) return game.view(state, viewpoint);
      return (answersFor(state).views[seat] ??= game.view(state, viewpoint));
    },
  };
}
