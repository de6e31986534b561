import { phrase } from './message';
import { Refusal } from './refusal';
import type { Rules } from './rules';

/** The games that one Parlour serves, in order. */
export class Rulebook {
  private readonly byKind: Map<string, Rules>;

  constructor(
    readonly games: readonly Rules[],
    /** Rules cannot be sent to a thread, so it loads these files. The default export of each is a list of games. */
    readonly modules: readonly string[],
  ) {
    this.byKind = new Map(games.map((rules) => [rules.kind, rules]));
  }

  rulesOf(kind: string): Rules {
    const rules = this.byKind.get(kind);
    if (rules) return rules;
    // The kind is not repeated back: in a mistyped path, a game's id may stand in its place.
    throw new Refusal('not-found', phrase('game.unknownKind'), {
      detail: `There is no such kind of game. The kinds are: ${[...this.byKind.keys()].join(', ')}.`,
    });
  }
}
