import { at } from './arrays';
import { defaultDrawing } from './drawing';
import { isSameJson } from './json';
import { mention, phrase, prompt, type Message } from './message';
import { Refusal } from './refusal';
import type { Definition, GameDefinition, GameTypes, Rules } from './rules';
import { jsonSchemasOf, parsedBy, withDefaults } from './schemas';
import { withTreeSearch } from './tree-search';

/** A game's types: those of `T`, but for the four that can be inferred. */
interface Typed<T extends GameTypes, State, Move, View, Setup> {
  kind: T['kind'];
  request: T['request'];
  setup: Setup;
  options: T['options'];
  state: State;
  view: View;
  move: Move;
  result: T['result'];
  plan?: T['plan'];
}

/**
 * Fills in all that a game leaves out, so that no other code need ask what it has. The types are inferred from
 * `schemas`, `deal`, `legalMoves` and `view`, unless `T` names them all.
 */
export function defineGame<
  T extends GameTypes = GameTypes,
  State = T['state'],
  Move extends object = T['move'],
  View extends object = T['view'],
  Setup extends object = T['setup'],
>(game: GameDefinition<Typed<T, State, Move, View, Setup>, T['state']>): Rules<Typed<T, State, Move, View, Setup>> {
  return rulesFrom(game) as Rules<Typed<T, State, Move, View, Setup>>;
}

/** What a game was defined with. It may be a variant, `{ ...nim, outcomes }`, of what `defineGame` has returned. */
export function definitionIn(game: Definition & Partial<Pick<Rules, 'definition'>>): Definition {
  const members = Object.entries(game.definition?.() ?? game).filter(([, member]) => member !== undefined);
  return Object.fromEntries(members) as unknown as Definition;
}

function rulesFrom(given: Definition): Rules {
  const definition = definitionIn(given);
  const game = withTreeSearch(definition);
  const { kind, title, scoring } = game;
  const schemas = game.schemas && jsonSchemasOf(game.schemas);
  const rules: Rules = {
    verb: 'move',
    showsLegalMoves: game.perfectInformation,
    drawing: defaultDrawing(game.grid?.bind(game)),
    seatToMove: () => 0,
    options: (setup) => setup,
    greeting: (state) => standingOf(rules, state),
    hint: hintFromBot(game),
    ...game,
    schemas,
    definition() {
      const changed = Object.entries(this).filter(([name, member]) => member !== rules[name as keyof Rules]);
      return { ...definition, ...Object.fromEntries(changed) };
    },
    setUp(request) {
      if (!schemas) return game.setUp?.(request) ?? {};
      const options = parsedBy(game.schemas?.options, withDefaults(schemas.options, request));
      return game.setUp?.(options) ?? options;
    },
    play(state, sent, context) {
      const move = parsedBy(game.schemas?.move, sent);
      if (!game.checksMoves) requireListed(game.legalMoves(state), sent, move);
      const step = game.play(state, move, context);
      if (step === null) return null;
      if ((step as typeof step | undefined)?.state === undefined)
        throw new TypeError(`\`play\` of ${kind} must return { state }`);
      // V8 is slow to add a field to a spread.
      return Object.assign({}, step, { message: step.message ?? standingOf(rules, step.state) });
    },
    scoring: scoring && {
      boards: { [kind]: title },
      board: () => kind,
      isStandard: (setup) => isSameJson(setup, rules.setUp({})),
      ...scoring,
    },
  };
  return rules;
}

/** A move may be listed with its schema's defaults, or without. */
function requireListed(legalMoves: object[] | null, sent: object, filled: object): void {
  const isIt = (legal: object) => isSameJson(legal, sent) || (filled !== sent && isSameJson(legal, filled));
  if (legalMoves === null || legalMoves.some(isIt)) return;
  throw new Refusal('illegal-move', phrase('move.notLegal'), {
    detail: 'That move is not among `legalMoves`.',
  });
}

/** Whose turn it is, or how the game has ended. */
function standingOf(rules: Rules, state: unknown): Message {
  const outcomes = rules.outcomes(state);
  if (outcomes?.length === 1) return phrase('game.ownOutcome', { outcome: at(outcomes, 0) });
  if (outcomes) {
    const names = outcomes.flatMap((outcome, seat) => (outcome === 'won' ? mention(seat) : []));
    return phrase('game.winners', { names, count: names.length });
  }
  const seat = rules.seatToMove(state);
  return rules.seats.max === 1 ? phrase('turn.yours') : prompt(seat, mention(seat), phrase('turn.yours'));
}

function hintFromBot(game: Definition): Rules['hint'] {
  const bot = game.bot?.bind(game);
  const reason = phrase('hint.fromBot');
  return bot && ((view, context) => ({ move: bot(view, { ...context, level: 'hard' }), reason }));
}
