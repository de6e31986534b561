import type { Rulebook } from '../kit/rulebook';
import { say } from '../text/say';
import type { GameKind } from './types';

export interface CatalogueItem {
  kind: GameKind;
  title: string;
  /** How to play. */
  rules: string;
  /** Who made the game up. */
  creator: string;
  /** @isInt */
  minPlayers: number;
  /** @isInt */
  maxPlayers: number;
  /** Whether a seat can be a bot's. */
  bots: boolean;
  hints: boolean;
  /** Whether the game keeps nothing from anyone. */
  perfectInformation: boolean;
  /** Which scores come first. Null in a game without a score. */
  better: 'fewer' | 'more' | null;
  /** JSON Schema, for a client that makes its own forms. Null in a built-in game, whose types are in this document. */
  schemas: { move: unknown; options: unknown } | null;
  links: {
    /** POST to start a game. */
    new: string;
    /** Where its scores are listed; none for a game without a score. */
    leaderboards: string[];
  };
}

export interface Catalogue {
  items: CatalogueItem[];
}

export function describeGames({ games }: Rulebook): Catalogue {
  const items = games.map(({ kind, title, howToPlay, creator = '', seats, scoring, schemas, ...rules }) => ({
    kind,
    title: say(title),
    rules: say(howToPlay),
    creator: say(creator),
    minPlayers: seats.min,
    maxPlayers: seats.max,
    bots: rules.bot !== undefined && seats.max > 1,
    hints: rules.hint !== undefined,
    perfectInformation: rules.perfectInformation ?? false,
    better: scoring?.better ?? null,
    schemas: schemas ? { move: schemas.move, options: schemas.options } : null,
    links: {
      new: `/v1/games/${kind}/new`,
      leaderboards: Object.keys(scoring?.boards ?? {}).map((board) => `/v1/leaderboards/${board}`),
    },
  }));
  return { items };
}
