import type { AdviserInput } from './advice';
import type { GameTypes, Rules } from './rules';

/** Takes from a game's state only what may be shown to its adviser. */
export function adviserInputOf<T extends GameTypes>(
  rules: Rules<T>,
  { setup, state }: { setup: T['setup']; state: T['state'] },
  { history = [], list = null, plan = null }: Partial<Pick<AdviserInput<T>, 'history' | 'list' | 'plan'>> = {},
): AdviserInput<T> {
  return {
    view: rules.view(state, false),
    options: rules.options(setup, state),
    seat: rules.seatToMove?.(state) ?? 0,
    legalMoves: rules.legalMoves(state),
    history,
    list,
    listedWords: rules.listedWords?.(state) ?? [],
    plan,
  };
}
