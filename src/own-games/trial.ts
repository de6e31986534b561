import { Random } from '../kit/random';
import type { DealContext, Definition, Rules } from '../kit/rules';
import { DEFAULT_LIST } from '../kit/vocabulary';
import { builtInList } from '../words/built-in';
import { createDictionary } from '../words/dictionary';
import { requireServable, rulesOf } from './definition';
import { sampleOf } from './samples';

export const DICTIONARY = createDictionary();

type Round = Pick<DealContext<unknown>, 'round' | 'seats' | 'first' | 'previous'>;

/** Deals without a server, so only the built-in word lists are there. */
export function dealAlone(rules: Rules, setup: object, seed: string, round: Round): unknown {
  const id = rules.wordList?.(setup, round.round) ?? null;
  const list = builtInList(id === DEFAULT_LIST ? 'everything' : id) ?? null;
  return rules.deal(setup, {
    ...round,
    random: new Random(`deal ${round.round} ${seed}`),
    list,
    dictionary: DICTIONARY,
  });
}

/** The rules, with what only a deal can tell: a move to show as an example, and whether a tree search has moves to try. */
export function servedRulesOf(definition: Definition): Rules {
  const rules = rulesOf(definition);
  requireServable(rules);
  const { schemas } = rules;
  const moves = firstMovesOf(rules);
  if (!schemas || moves === undefined) return rules;
  const example = moves?.[0] ?? (sampleOf(schemas.move, new Random('example')) as object);
  const described = { ...schemas, move: { examples: [example], ...schemas.move } };
  // An author need not think of a game that has ended.
  const legalMoves = (state: unknown) => (moves && rules.outcomes(state) ? [] : rules.legalMoves(state));
  if (moves !== null) return { ...rules, schemas: described, legalMoves };
  const { bot, hint } = definition.bot ? rules : rulesOf({ ...definition, perfectInformation: false });
  return { ...rules, bot, hint, schemas: described, drawing: { exampleMove: () => example, ...rules.drawing } };
}

function firstMovesOf(rules: Rules): object[] | null | undefined {
  try {
    const round = { round: 1, seats: rules.seats.min, first: 0, previous: null };
    return rules.legalMoves(dealAlone(rules, rules.setUp({}), 'example', round));
  } catch {
    // It may fail with only some seeds. A request that meets the fault gets a 500, which the log explains.
    return undefined;
  }
}
