import type { Advice, AdviserInput, BotLevel } from './advice';
import type { Random } from './random';
import type { GameTypes, Rules } from './rules';

/** Takes from a game's state only what the seat to move may know. */
export function adviserInputOf<T extends GameTypes>(
  rules: Rules<T>,
  { setup, state }: { setup: T['setup']; state: T['state'] },
  known: Partial<Pick<AdviserInput<T>, 'seats' | 'history' | 'list' | 'plan'>> = {},
): AdviserInput<T> {
  const { seats = rules.seats.min, history = [], list = null, plan = null } = known;
  const seat = rules.seatToMove(state);
  return {
    view: rules.view(state, { seat, over: false }),
    state: rules.perfectInformation ? state : null,
    options: rules.options(setup, state),
    seats,
    seat,
    legalMoves: rules.legalMoves(state),
    history,
    list,
    listedWords: rules.listedWords?.(state) ?? [],
    plan,
  };
}

export function askHint<T extends GameTypes>(
  rules: Rules<T>,
  { view, ...known }: AdviserInput<T>,
  random: Random,
): Advice<T> {
  if (!rules.hint) throw new TypeError(`${rules.kind} has no hints`);
  return rules.hint(view, { ...known, random });
}

export function askBot<T extends GameTypes>(
  rules: Rules<T>,
  { view, ...known }: AdviserInput<T>,
  level: BotLevel,
  random: Random,
): T['move'] {
  if (!rules.bot) throw new TypeError(`${rules.kind} has no bots`);
  return rules.bot(view, { ...known, level, random });
}
