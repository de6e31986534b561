import { defineGame } from './define-game';
import { phrase } from './message';
import { Refusal } from './refusal';
import type { Rules } from './rules';

/** The games that one Parlour serves, in order. */
export class Rulebook {
  private readonly byKind: Map<string, Rules>;

  constructor(
    readonly games: readonly Rules[],
    /** Rules cannot be sent to a thread, so it loads these files. The default export of each is a game or a list. */
    readonly modules: readonly string[],
  ) {
    this.byKind = new Map(games.map((rules) => [rules.kind, rules]));
  }

  get kinds(): string[] {
    return [...this.byKind.keys()];
  }

  serves(kind: string): boolean {
    return this.byKind.has(kind);
  }

  /** A stored game may be of a kind that is not served now. It can still be ended, so that its players can be deleted. */
  rulesOfStored(kind: string): Rules {
    return this.byKind.get(kind) ?? standInFor(kind);
  }

  rulesOf(kind: string): Rules {
    const rules = this.byKind.get(kind);
    if (rules) return rules;
    // The kind is not repeated back: in a mistyped path, a game's id may stand in its place.
    throw new Refusal('not-found', phrase('game.unknownKind'), {
      detail: `There is no such kind of game. The kinds are: ${this.kinds.join(', ')}.`,
    });
  }
}

function standInFor(kind: string): Rules {
  return defineGame({
    kind,
    title: kind,
    howToPlay: '',
    seats: { min: 1, max: 1 },
    deal: () => null,
    legalMoves: () => [],
    play: () => null,
    outcomes: () => null,
    view: () => ({}),
    options: () => ({}),
  });
}

/** A challenge of such a game is an arena. */
export function suitsArena({ scoring, seats }: Rules): boolean {
  return !scoring && seats.min <= 2 && seats.max >= 2;
}
