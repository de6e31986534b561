import { isDeepStrictEqual } from 'node:util';
import { at } from './arrays';
import { plainDrawing } from './drawing';
import { mention, phrase, prompt, type Message } from './message';
import { Refusal } from './refusal';
import type { GameDefinition, GameTypes, Rules } from './rules';

/** Fills in all that a game leaves out, so that no other code need ask what it has. */
export function defineGame<T extends GameTypes>(game: GameDefinition<T>): Rules<T> {
  const { kind, title, scoring } = game;
  const rules: Rules<T> = {
    verb: 'move',
    drawing: plainDrawing,
    seatToMove: () => 0,
    setUp: () => ({}),
    options: (setup) => setup,
    greeting: (state) => standingOf(rules, state),
    hint: hintFromBot(game),
    ...game,
    play(state, move, context) {
      if (!game.checksMoves) requireListed(game.legalMoves(state), move);
      const step = game.play(state, move, context);
      return step && { ...step, message: step.message ?? standingOf(rules, step.state) };
    },
    scoring: scoring && {
      boards: { [kind]: title },
      board: () => kind,
      isStandard: (setup) => isDeepStrictEqual(setup, rules.setUp({})),
      ...scoring,
    },
  };
  return rules;
}

function requireListed(legalMoves: object[] | null, move: object): void {
  if (legalMoves === null || legalMoves.some((legal) => isDeepStrictEqual(legal, move))) return;
  throw new Refusal('illegal-move', phrase('move.notLegal'), {
    detail: 'That move is not among `legalMoves`.',
  });
}

/** Whose turn it is, or how the game has ended. */
function standingOf<T extends GameTypes>(rules: Rules<T>, state: T['state']): Message {
  const outcomes = rules.outcomes(state);
  if (outcomes?.length === 1) return phrase('game.ownOutcome', { outcome: at(outcomes, 0) });
  if (outcomes) {
    const names = outcomes.flatMap((outcome, seat) => (outcome === 'won' ? mention(seat) : []));
    return phrase('game.winners', { names, count: names.length });
  }
  const seat = rules.seatToMove(state);
  return rules.seats.max === 1 ? phrase('turn.yours') : prompt(seat, mention(seat), phrase('turn.yours'));
}

function hintFromBot<T extends GameTypes>(game: GameDefinition<T>): Rules<T>['hint'] {
  const bot = game.bot?.bind(game);
  const reason = phrase('hint.fromBot');
  return bot && ((view, context) => ({ move: bot(view, { ...context, level: 'hard' }), reason }));
}
